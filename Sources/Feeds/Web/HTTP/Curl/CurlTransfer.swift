import CCurl
import FoundationEssentials
import Glibc

/// libcurl's easy handle: one request and its response, with no redirect followed.
final class CurlTransfer {
    let handle: UnsafeMutableRawPointer
    private let attempt: Attempt
    private let proxy: ProxyVariable?
    private var headerList: UnsafeMutablePointer<curl_slist>?
    private var response: ResponseBuffer
    private var connection: ConnectionGuard
    /// The response without its body, as it stood when the body began.
    private lazy var head: HTTPResponse = makeResponse()

    private var request: HTTPRequest { attempt.request }

    init(_ attempt: Attempt, share: ByteBudget.Share, userAgent: String) throws(HTTPError) {
        let headerLines = try Self.headerLines(of: attempt.request, userAgent: userAgent)
        guard attempt.request.login?.user.hasControlCharacters != true else {
            throw HTTPError(.invalidRequest, message: "The user name holds a character that cannot be sent.")
        }
        guard let handle = ccurl_easy_init() else { fatalError("libcurl is out of memory.") }
        self.handle = handle
        self.attempt = attempt
        proxy = ProxyVariable(for: attempt.request.destination)
        response = ResponseBuffer(bodyLimit: attempt.request.bodyLimit, share: share)
        connection = ConnectionGuard(for: attempt.request, proxyPort: proxy?.port)
        headerList = headerLines.reduce(nil) { ccurl_slist_append($0, $1) }
        setRequest()
        setLimits()
        setRoute()
        setCredentials()
        setResponseCallbacks()
        setConnectionCallbacks()
    }

    deinit {
        ccurl_easy_cleanup(handle)
        ccurl_slist_free_all(headerList)
    }

    // MARK: The outcome

    func outcome(_ code: CURLcode) -> Attempt.Outcome {
        var next = attempt
        next.cookies = cookies
        if code == CURLE_OK, isAskedForDigest {
            next.usesDigest = true
            return .again(next)
        }
        if attempt.trustsContentEncoding, isMislabelled(code) {
            next.trustsContentEncoding = false
            return .again(next)
        }
        if code == CURLE_OK, response.decompress() {
            return .ended(.success(reply(cookies: next.cookies)))
        }
        guard response.excess != .budget else { return .crowdedOut }
        return .ended(.failure(error(code == CURLE_OK ? CURLE_BAD_CONTENT_ENCODING : code)))
    }

    /// libcurl reports some faults of compression as a failure to write, and others not at all.
    private func isMislabelled(_ code: CURLcode) -> Bool {
        switch code {
        case CURLE_BAD_CONTENT_ENCODING: true
        case CURLE_WRITE_ERROR: response.excess == nil
        case CURLE_OK: status == 200 && response.body.isEmpty && response.headers["content-encoding"] != nil
        default: false
        }
    }

    private var status: Int { ccurl_get_number(handle, CURLINFO_RESPONSE_CODE) }

    private var isAskedForDigest: Bool {
        status == 401 && request.login != nil && !attempt.usesDigest && ccurl_offers_digest(handle)
    }

    private var cookies: [String] {
        guard let list = ccurl_get_cookies(handle) else { return [] }
        defer { ccurl_slist_free_all(list) }
        return sequence(first: list) { $0.pointee.next }.map { String(cString: $0.pointee.data) }
    }

    private func makeResponse() -> HTTPResponse {
        var answer = HTTPResponse(
            status: status, headers: response.headers, body: response.body, address: request.address)
        answer.onwardReach = connection.isServerLocal ? .anywhere : .publicOnly
        answer.endsByClosing = response.endsByClosing
        return answer
    }

    private func reply(cookies: [String]) -> Attempt.Reply {
        var answer = makeResponse()
        answer.share = response.share
        response.share.trim(to: response.body.count)
        return Attempt.Reply(response: answer, cookies: cookies)
    }

    private func error(_ code: CURLcode) -> HTTPError {
        guard !connection.hasBarredAll else { return HTTPError(localHost: request.address.host) }
        let failure = CurlFailure(
            code: response.excess == .body ? CURLE_FILESIZE_EXCEEDED : code, request: request,
            hasAnswerBegun: response.hasBegun,
            wasRefused: ccurl_get_number(handle, CURLINFO_OS_ERRNO) == ECONNREFUSED,
            hasNetwork: request.destination.isLoopback || ccurl_has_network(), proxy: proxy?.name,
            certificates: TrustedCertificates.current.variable,
            tunnelStatus: ccurl_get_number(handle, CURLINFO_HTTP_CONNECTCODE))
        return response.excess == .headers ? failure.oversizedHeaders : failure.error
    }

    // MARK: Options

    private static func headerLines(of request: HTTPRequest, userAgent: String) throws(HTTPError) -> [String] {
        let replaced = Set(request.extraHeaders.keys.map { $0.lowercased() })
        var headers = request.headers.filter { !replaced.contains($0.key.lowercased()) }
        headers.merge(request.extraHeaders) { $1 }
        if !headers.keys.contains(where: { $0.lowercased() == "user-agent" }) {
            headers["User-Agent"] = userAgent
        }
        if request.isReplayed {
            // libcurl keeps cookies by this header, and would otherwise take every host for the replay server.
            headers["Host"] = request.address.origin.asciiHost
        }
        for (name, value) in headers {
            guard !name.isEmpty, name.utf8.allSatisfy(\.isUnreserved), !value.hasControlCharacters else {
                throw HTTPError(.invalidRequest, message: "A header holds a character that cannot be sent.")
            }
        }
        return headers.map { "\($0.key): \($0.value)" }
    }

    private func setRequest() {
        ccurl_set_text(handle, CURLOPT_URL, request.destination.encoded)
        ccurl_set_text(handle, CURLOPT_PROTOCOLS_STR, "http,https")
        ccurl_set_pointer(handle, CURLOPT_HTTPHEADER, headerList)
        if let body = request.body {
            ccurl_set_body(handle, [UInt8](body), body.count)
        }
        if attempt.trustsContentEncoding {
            // An empty list offers every compression that this libcurl can undo.
            ccurl_set_text(handle, CURLOPT_ACCEPT_ENCODING, "")
        }
        ccurl_set_number(handle, CURLOPT_NOSIGNAL, 1)
        // Otherwise cancelling waits for the name lookup, and holds up every other transfer.
        ccurl_set_number(handle, CURLOPT_QUICK_EXIT, 1)
    }

    private func setLimits() {
        let timeout = min(max(request.timeout, .milliseconds(1)), .days(1))
        let milliseconds = Int(timeout / .milliseconds(1))
        if request.receiver == nil {
            ccurl_set_number(handle, CURLOPT_TIMEOUT_MS, milliseconds)
            ccurl_set_number(handle, CURLOPT_MAXFILESIZE, request.bodyLimit)
        } else {
            ccurl_set_number(handle, CURLOPT_CONNECTTIMEOUT_MS, milliseconds)
            ccurl_set_number(handle, CURLOPT_LOW_SPEED_LIMIT, 1)
            ccurl_set_number(handle, CURLOPT_LOW_SPEED_TIME, max(1, milliseconds / 1_000))
        }
    }

    private func setRoute() {
        ccurl_set_number(handle, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1)
        if request.destination.isLoopback {
            // A proxy's loopback is not this machine's.
            ccurl_set_text(handle, CURLOPT_NOPROXY, "*")
        } else if let proxy {
            // libcurl would find the others itself, but it passes over HTTP_PROXY. It still applies no_proxy.
            ccurl_set_text(handle, CURLOPT_PROXY, proxy.value)
        }
        if let file = TrustedCertificates.current.file {
            ccurl_set_text(handle, CURLOPT_CAINFO, file)
            ccurl_set_text(handle, CURLOPT_PROXY_CAINFO, file)
        }
        if let folder = TrustedCertificates.current.folder {
            ccurl_set_text(handle, CURLOPT_CAPATH, folder)
            ccurl_set_text(handle, CURLOPT_PROXY_CAPATH, folder)
        }
    }

    private func setCredentials() {
        if let login = request.login {
            ccurl_set_login(handle, login.user, login.password, attempt.usesDigest)
        }
        // An empty name switches cookies on, and reads no file.
        ccurl_set_text(handle, CURLOPT_COOKIEFILE, "")
        for cookie in attempt.cookies {
            ccurl_set_text(handle, CURLOPT_COOKIELIST, cookie)
        }
    }

    // MARK: Callbacks

    private var context: UnsafeMutableRawPointer { Unmanaged.passUnretained(self).toOpaque() }

    private static func transfer(in context: UnsafeMutableRawPointer?) -> CurlTransfer? {
        context.map { Unmanaged<CurlTransfer>.fromOpaque($0).takeUnretainedValue() }
    }

    /// libcurl stops a transfer whose callback takes fewer bytes than it was given.
    private func setResponseCallbacks() {
        ccurl_set_pointer(handle, CURLOPT_HEADERDATA, context)
        ccurl_set_pointer(handle, CURLOPT_WRITEDATA, context)
        ccurl_set_callback(handle, CURLOPT_HEADERFUNCTION) { bytes, _, count, context in
            guard let bytes, let transfer = CurlTransfer.transfer(in: context) else { return 0 }
            return transfer.response.add(headerLine: Data(bytes: bytes, count: count)) ? count : 0
        }
        ccurl_set_callback(handle, CURLOPT_WRITEFUNCTION) { bytes, _, count, context in
            guard let bytes, let transfer = CurlTransfer.transfer(in: context) else { return 0 }
            return transfer.receive(body: Data(bytes: bytes, count: count)) ? count : 0
        }
    }

    /// The body of a redirect or a refusal is not what a receiver waits for.
    private func receive(body bytes: Data) -> Bool {
        guard let receiver = request.receiver, head.isSuccess else { return response.add(body: bytes) }
        return receiver.receive(bytes, head)
    }

    /// The guard is asked before a socket is opened, and again before the request, for a connection that is reused.
    private func setConnectionCallbacks() {
        ccurl_on_open_socket(handle, context) { context, _, address in
            guard let address, let transfer = CurlTransfer.transfer(in: context) else { return CURL_SOCKET_BAD }
            var peer = [UInt8](repeating: 0, count: Int(INET6_ADDRSTRLEN))
            let port = ccurl_describe(address, &peer, peer.count)
            let text = String(decoding: peer.prefix { $0 != 0 }, as: UTF8.self)
            return transfer.connection.admits(peer: text, port: Int(port))
                ? ccurl_open_socket(address) : CURL_SOCKET_BAD
        }
        ccurl_on_connection(handle, context) { context, peer, own, port, _ in
            guard let peer, let own, let transfer = CurlTransfer.transfer(in: context) else {
                return CURL_PREREQFUNC_ABORT
            }
            let isAdmitted = transfer.connection.admits(
                peer: String(cString: peer), port: Int(port), ownAddress: String(cString: own))
            return isAdmitted ? CURL_PREREQFUNC_OK : CURL_PREREQFUNC_ABORT
        }
    }
}
