#include <curl/curl.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/prctl.h>

// libcurl's setters and getters are variadic, which Swift cannot call.

static inline void ccurl_set_number(CURL *easy, CURLoption option, long value) {
    curl_easy_setopt(easy, option, value);
}

static inline void ccurl_set_text(CURL *easy, CURLoption option, const char *value) {
    curl_easy_setopt(easy, option, value);
}

static inline void ccurl_set_pointer(CURL *easy, CURLoption option, void *value) {
    curl_easy_setopt(easy, option, value);
}

static inline void ccurl_set_callback(CURL *easy, CURLoption option, curl_write_callback value) {
    curl_easy_setopt(easy, option, value);
}

static inline long ccurl_get_number(CURL *easy, CURLINFO info) {
    long value = 0;
    curl_easy_getinfo(easy, info, &value);
    return value;
}

static inline void ccurl_multi_set_number(CURLM *multi, CURLMoption option, long value) {
    curl_multi_setopt(multi, option, value);
}

static inline void ccurl_initialize(void) {
    // OpenSSL frees its tables at exit, under any thread that is still in a handshake, unless it is told not to.
    const uint64_t no_atexit = 0x00080000;
    int (*initialize_openssl)(uint64_t, const void *) = dlsym(NULL, "OPENSSL_init_crypto");
    if (initialize_openssl) initialize_openssl(no_atexit, NULL);
    curl_global_init(CURL_GLOBAL_DEFAULT);
}

// Foundation's `Thread.name` is sometimes lost when it is set as the thread starts.
static inline void ccurl_name_thread(const char *name) {
    prctl(PR_SET_NAME, name);
}

static inline int ccurl_close_on_exec(void *context, curl_socket_t socket, curlsocktype purpose) {
    fcntl(socket, F_SETFD, FD_CLOEXEC);
    return CURL_SOCKOPT_OK;
}

// The options that depend on libcurl's version or need a C function.
static inline void ccurl_set_defaults(CURL *easy) {
    curl_easy_setopt(easy, CURLOPT_SOCKOPTFUNCTION, ccurl_close_on_exec);
#if CURL_AT_LEAST_VERSION(7, 85, 0)
    curl_easy_setopt(easy, CURLOPT_PROTOCOLS_STR, "http,https");
#else
    curl_easy_setopt(easy, CURLOPT_PROTOCOLS, (long)(CURLPROTO_HTTP | CURLPROTO_HTTPS));
#endif
#if CURL_AT_LEAST_VERSION(7, 87, 0)
    // Otherwise cancelling waits for the name lookup, and holds up every other transfer.
    curl_easy_setopt(easy, CURLOPT_QUICK_EXIT, 1L);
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
