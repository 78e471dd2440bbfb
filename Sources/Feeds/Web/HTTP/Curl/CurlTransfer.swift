import CCurl
import FoundationEssentials
import Glibc

/// libcurl's easy handle: one request and its response, with no redirect followed.
final class CurlTransfer {
    let handle: UnsafeMutableRawPointer
    private let request: HTTPRequest
    private var headerList: UnsafeMutablePointer<curl_slist>?
    private var response: ResponseBuffer

    init(_ request: HTTPRequest, userAgent: String) throws(HTTPError) {
        let headerLines = try Self.lines(for: request.headers)
        guard let handle = ccurl_easy_init() else { fatalError("libcurl is out of memory.") }
        self.handle = handle
        self.request = request
        response = ResponseBuffer(bodyLimit: request.bodyLimit)
        headerList = headerLines.reduce(nil) { ccurl_slist_append($0, $1) }
        setOptions(userAgent: userAgent)
        setCallbacks()
    }

    deinit {
        ccurl_easy_cleanup(handle)
        ccurl_slist_free_all(headerList)
    }

    func result(_ code: CURLcode) -> Result<HTTPResponse, HTTPError> {
        guard code == CURLE_OK else {
            let failure = CurlFailure(
                code: code, request: request, hasAnswerBegun: response.hasBegun,
                wasRefused: ccurl_get_number(handle, CURLINFO_OS_ERRNO) == ECONNREFUSED,
                hasNetwork: request.destination.isLoopback || ccurl_has_network(),
                proxy: ProxyVariable(for: request.destination)?.name,
                tunnelStatus: ccurl_get_number(handle, CURLINFO_HTTP_CONNECTCODE))
            return .failure(response.hasTooManyHeaders ? failure.oversizedHeaders : failure.error)
        }
        let status = ccurl_get_number(handle, CURLINFO_RESPONSE_CODE)
        return .success(
            HTTPResponse(status: status, headers: response.headers, body: response.body, address: request.address))
    }

    private static func lines(for headers: [String: String]) throws(HTTPError) -> [String] {
        for (name, value) in headers {
            guard !name.isEmpty, name.utf8.allSatisfy(\.isUnreserved), !value.hasControlCharacters else {
                throw HTTPError(.invalidRequest, message: "A header holds a character that cannot be sent.")
            }
        }
        return headers.map { "\($0.key): \($0.value)" }
    }

    private func setOptions(userAgent: String) {
        let destination = request.destination
        let timeout = min(max(request.timeout, .milliseconds(1)), .days(1))
        ccurl_set_defaults(handle)
        ccurl_set_text(handle, CURLOPT_URL, destination.encoded)
        ccurl_set_text(handle, CURLOPT_USERAGENT, userAgent)
        ccurl_set_pointer(handle, CURLOPT_HTTPHEADER, headerList)
        // An empty list offers every compression that this libcurl can undo.
        ccurl_set_text(handle, CURLOPT_ACCEPT_ENCODING, "")
        ccurl_set_number(handle, CURLOPT_TIMEOUT_MS, Int(timeout / .milliseconds(1)))
        ccurl_set_number(handle, CURLOPT_MAXFILESIZE, request.bodyLimit)
        ccurl_set_number(handle, CURLOPT_NOSIGNAL, 1)
        ccurl_set_number(handle, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1)
        if destination.isLoopback {
            // A proxy's loopback is not this machine's.
            ccurl_set_text(handle, CURLOPT_NOPROXY, "*")
        } else if let proxy = ProxyVariable(for: destination) {
            // libcurl would find the others itself, but it passes over HTTP_PROXY. It still applies no_proxy.
            ccurl_set_text(handle, CURLOPT_PROXY, proxy.value)
        }
    }

    /// libcurl stops a transfer whose callback takes fewer bytes than it was given.
    private func setCallbacks() {
        let context = Unmanaged.passUnretained(self).toOpaque()
        ccurl_set_pointer(handle, CURLOPT_HEADERDATA, context)
        ccurl_set_pointer(handle, CURLOPT_WRITEDATA, context)
        ccurl_set_callback(handle, CURLOPT_HEADERFUNCTION) { bytes, _, count, context in
            guard let bytes, let context else { return 0 }
            let transfer = Unmanaged<CurlTransfer>.fromOpaque(context).takeUnretainedValue()
            return transfer.response.add(headerLine: Data(bytes: bytes, count: count)) ? count : 0
        }
        ccurl_set_callback(handle, CURLOPT_WRITEFUNCTION) { bytes, _, count, context in
            guard let bytes, let context else { return 0 }
            let transfer = Unmanaged<CurlTransfer>.fromOpaque(context).takeUnretainedValue()
            return transfer.response.add(body: Data(bytes: bytes, count: count)) ? count : 0
        }
    }
}
