#include <arpa/inet.h>
#include <curl/curl.h>
#include <dlfcn.h>
#include <ifaddrs.h>
#include <locale.h>
#include <net/if.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/prctl.h>

// libcurl brings thirty libraries with it, and loading them is a sixth of the time to the first frame. So it is not
// linked, but opened when it is first needed. Nothing else here may be called unless `ccurl_load` has succeeded.

static inline void *ccurl_find(const char *name) {
    void *library = dlopen("libcurl.so.4", RTLD_LAZY);
    return library ? dlsym(library, name) : NULL;
}

// Whether there is a libcurl that has all that is used here.
static inline bool ccurl_load(void) {
    __typeof__(&curl_version_info) version = ccurl_find("curl_version_info");
    return version && version(CURLVERSION_NOW)->version_num >= CURL_VERSION_BITS(7, 88, 0);
}

#define LIBCURL(function) ({ \
    static void *_Atomic address; \
    if (!address) address = ccurl_find(#function); \
    (__typeof__(&function))(void *)address; \
})

static inline CURL *ccurl_easy_init(void) { return LIBCURL(curl_easy_init)(); }
static inline void ccurl_easy_cleanup(CURL *easy) { LIBCURL(curl_easy_cleanup)(easy); }
static inline const char *ccurl_easy_strerror(CURLcode code) { return LIBCURL(curl_easy_strerror)(code); }
static inline time_t ccurl_getdate(const char *text) { return LIBCURL(curl_getdate)(text, NULL); }
static inline void ccurl_slist_free_all(struct curl_slist *list) { LIBCURL(curl_slist_free_all)(list); }
static inline void ccurl_free(char *text) { LIBCURL(curl_free)(text); }
static inline CURLM *ccurl_multi_init(void) { return LIBCURL(curl_multi_init)(); }
static inline void ccurl_multi_cleanup(CURLM *multi) { LIBCURL(curl_multi_cleanup)(multi); }
static inline CURLMcode ccurl_multi_wakeup(CURLM *multi) { return LIBCURL(curl_multi_wakeup)(multi); }
static inline void ccurl_multi_perform(CURLM *multi, int *count) { LIBCURL(curl_multi_perform)(multi, count); }
static inline void ccurl_multi_poll(CURLM *multi, int wait) { LIBCURL(curl_multi_poll)(multi, NULL, 0, wait, NULL); }

static inline struct curl_slist *ccurl_slist_append(struct curl_slist *list, const char *line) {
    return LIBCURL(curl_slist_append)(list, line);
}

static inline CURLMcode ccurl_multi_add_handle(CURLM *multi, CURL *easy) {
    return LIBCURL(curl_multi_add_handle)(multi, easy);
}

static inline CURLMcode ccurl_multi_remove_handle(CURLM *multi, CURL *easy) {
    return LIBCURL(curl_multi_remove_handle)(multi, easy);
}

static inline CURLMsg *ccurl_multi_info_read(CURLM *multi, int *count) {
    return LIBCURL(curl_multi_info_read)(multi, count);
}

// libcurl's setters and getters are variadic, which Swift cannot call.

static inline void ccurl_set_number(CURL *easy, CURLoption option, long value) {
    LIBCURL(curl_easy_setopt)(easy, option, value);
}

static inline void ccurl_set_text(CURL *easy, CURLoption option, const char *value) {
    LIBCURL(curl_easy_setopt)(easy, option, value);
}

static inline void ccurl_set_pointer(CURL *easy, CURLoption option, void *value) {
    LIBCURL(curl_easy_setopt)(easy, option, value);
}

static inline void ccurl_set_callback(CURL *easy, CURLoption option, curl_write_callback value) {
    LIBCURL(curl_easy_setopt)(easy, option, value);
}

static inline void ccurl_on_open_socket(CURL *easy, void *context, curl_opensocket_callback callback) {
    LIBCURL(curl_easy_setopt)(easy, CURLOPT_OPENSOCKETDATA, context);
    LIBCURL(curl_easy_setopt)(easy, CURLOPT_OPENSOCKETFUNCTION, callback);
}

static inline void ccurl_on_connection(CURL *easy, void *context, curl_prereq_callback callback) {
    LIBCURL(curl_easy_setopt)(easy, CURLOPT_PREREQDATA, context);
    LIBCURL(curl_easy_setopt)(easy, CURLOPT_PREREQFUNCTION, callback);
}

static inline void ccurl_set_body(CURL *easy, const void *bytes, long count) {
    ccurl_set_number(easy, CURLOPT_POSTFIELDSIZE, count);
    ccurl_set_text(easy, CURLOPT_COPYPOSTFIELDS, count > 0 ? bytes : "");
}

static inline void ccurl_set_login(CURL *easy, const char *user, const char *password, bool uses_digest) {
    ccurl_set_text(easy, CURLOPT_USERNAME, user);
    ccurl_set_text(easy, CURLOPT_PASSWORD, password);
    ccurl_set_number(easy, CURLOPT_HTTPAUTH, uses_digest ? CURLAUTH_DIGEST : CURLAUTH_BASIC);
}

static inline long ccurl_get_number(CURL *easy, CURLINFO info) {
    long value = 0;
    LIBCURL(curl_easy_getinfo)(easy, info, &value);
    return value;
}

static inline bool ccurl_offers_digest(CURL *easy) {
    return ccurl_get_number(easy, CURLINFO_HTTPAUTH_AVAIL) & CURLAUTH_DIGEST;
}

static inline struct curl_slist *ccurl_get_cookies(CURL *easy) {
    struct curl_slist *cookies = NULL;
    LIBCURL(curl_easy_getinfo)(easy, CURLINFO_COOKIELIST, &cookies);
    return cookies;
}

static inline void ccurl_multi_set_number(CURLM *multi, CURLMoption option, long value) {
    LIBCURL(curl_multi_setopt)(multi, option, value);
}

static inline void ccurl_initialize(void) {
    // OpenSSL frees its tables at exit, under any thread that is still in a handshake, unless it is told not to.
    const uint64_t no_atexit = 0x00080000;
    int (*initialize_openssl)(uint64_t, const void *) = ccurl_find("OPENSSL_init_crypto");
    if (initialize_openssl) initialize_openssl(no_atexit, NULL);
    LIBCURL(curl_global_init)(CURL_GLOBAL_DEFAULT);
}

// Swift cannot call `prctl`, which is variadic.
static inline void ccurl_name_thread(const char *name) {
    prctl(PR_SET_NAME, name);
}

// The address's host in ASCII, to be given to `ccurl_free`, or NULL. libcurl reads a name in the thread's locale.
static inline char *ccurl_ascii_host(const char *address) {
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    if (!utf8) return NULL;
    locale_t previous = uselocale(utf8);
    char *host = NULL;
    CURLU *url = LIBCURL(curl_url)();
    if (url && LIBCURL(curl_url_set)(url, CURLUPART_URL, address, 0) == CURLUE_OK) {
        if (LIBCURL(curl_url_get)(url, CURLUPART_HOST, &host, CURLU_PUNYCODE) != CURLUE_OK) host = NULL;
    }
    LIBCURL(curl_url_cleanup)(url);
    uselocale(previous);
    freelocale(utf8);
    return host;
}

// Writes a socket's IP address as text and returns its port. Both are empty for a proxy's Unix socket.
static inline int ccurl_describe(const struct curl_sockaddr *address, uint8_t *text, size_t size) {
    const struct sockaddr_in *ipv4 = (const void *)&address->addr;
    const struct sockaddr_in6 *ipv6 = (const void *)&address->addr;
    if (address->family == AF_INET && inet_ntop(AF_INET, &ipv4->sin_addr, (char *)text, size)) {
        return ntohs(ipv4->sin_port);
    }
    if (address->family == AF_INET6 && inet_ntop(AF_INET6, &ipv6->sin6_addr, (char *)text, size)) {
        return ntohs(ipv6->sin6_port);
    }
    return 0;
}

// A browser that is started later must not inherit the socket.
static inline curl_socket_t ccurl_open_socket(const struct curl_sockaddr *address) {
    return socket(address->family, address->socktype | SOCK_CLOEXEC, address->protocol);
}

// Whether any interface but loopback is connected. When the system will not say, it is taken to be.
static inline bool ccurl_has_network(void) {
    struct ifaddrs *interfaces;
    if (getifaddrs(&interfaces) != 0) return true;
    bool found = false;
    for (struct ifaddrs *each = interfaces; each && !found; each = each->ifa_next) {
        int family = each->ifa_addr ? each->ifa_addr->sa_family : AF_UNSPEC;
        bool is_connected = (each->ifa_flags & IFF_RUNNING) && !(each->ifa_flags & IFF_LOOPBACK);
        found = is_connected && (family == AF_INET || family == AF_INET6);
    }
    freeifaddrs(interfaces);
    return found;
}
