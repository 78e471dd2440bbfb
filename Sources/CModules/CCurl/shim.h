#include <curl/curl.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>

// libcurl brings thirty libraries with it, and loading them is a sixth of the time to the first frame. So it is not
// linked, but opened by the first call.

static inline void *ccurl_find(const char *name) {
    void *library = dlopen("libcurl.so.4", RTLD_LAZY);
    if (!library) {
        fprintf(stderr, "libcurl could not be loaded (%s). Install the libcurl4 package.\n", dlerror());
        exit(127);
    }
    return dlsym(library, name);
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

static inline long ccurl_get_number(CURL *easy, CURLINFO info) {
    long value = 0;
    LIBCURL(curl_easy_getinfo)(easy, info, &value);
    return value;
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

static inline int ccurl_close_on_exec(void *context, curl_socket_t socket, curlsocktype purpose) {
    fcntl(socket, F_SETFD, FD_CLOEXEC);
    return CURL_SOCKOPT_OK;
}

// The options that depend on libcurl's version or need a C function.
static inline void ccurl_set_defaults(CURL *easy) {
    LIBCURL(curl_easy_setopt)(easy, CURLOPT_SOCKOPTFUNCTION, ccurl_close_on_exec);
#if CURL_AT_LEAST_VERSION(7, 85, 0)
    LIBCURL(curl_easy_setopt)(easy, CURLOPT_PROTOCOLS_STR, "http,https");
#else
    LIBCURL(curl_easy_setopt)(easy, CURLOPT_PROTOCOLS, (long)(CURLPROTO_HTTP | CURLPROTO_HTTPS));
#endif
#if CURL_AT_LEAST_VERSION(7, 87, 0)
    // Otherwise cancelling waits for the name lookup, and holds up every other transfer.
    LIBCURL(curl_easy_setopt)(easy, CURLOPT_QUICK_EXIT, 1L);
#endif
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
