import CCurl

/// What is known of a failed transfer, and the plain words for it.
struct CurlFailure {
    var code: CURLcode
    var request: HTTPRequest
    var hasAnswerBegun: Bool = false
    var wasRefused: Bool = false
    /// Without a network a name lookup fails just as it does for a host that does not exist.
    var hasNetwork: Bool = true
    /// The variable that names a proxy, if one does.
    var proxy: String?
    /// The variable that names the trusted certificates, if one does.
    var certificates: String?
    /// What a proxy answered when it was asked for a tunnel, or zero.
    var tunnelStatus: Int = 0

    var error: HTTPError {
        switch code {
        case _ where tunnelStatus >= 300:
            HTTPError(.unreachable, message: "The proxy would not connect to \(host), and gave status \(tunnelStatus).")
        case CURLE_COULDNT_RESOLVE_HOST, CURLE_COULDNT_RESOLVE_PROXY, CURLE_COULDNT_CONNECT:
            connectionError
        case CURLE_OPERATION_TIMEDOUT where hasAnswerBegun && request.receiver != nil:
            HTTPError(.tooSlow, message: "\(host) sent nothing for \(timeAllowed).")
        case CURLE_OPERATION_TIMEDOUT where hasAnswerBegun:
            HTTPError(.tooSlow, message: "\(host) sent its answer too slowly to finish in \(timeAllowed).")
        case CURLE_OPERATION_TIMEDOUT:
            HTTPError(.timedOut, message: "\(host) did not answer in \(timeAllowed).")
        case CURLE_PEER_FAILED_VERIFICATION:
            HTTPError(
                .badCertificate, message: "\(host) has a certificate that is expired, untrusted or another site's.")
        case CURLE_SSL_CACERT_BADFILE:
            HTTPError(.badCertificate, message: "\(certificateList) cannot be read.")
        case CURLE_SSL_CONNECT_ERROR:
            HTTPError(.unreachable, message: "A secure connection to \(host) could not be set up.")
        case CURLE_RECV_ERROR, CURLE_SEND_ERROR, CURLE_HTTP2, CURLE_HTTP2_STREAM:
            HTTPError(.reset, message: "The connection to \(host) was reset.")
        case CURLE_GOT_NOTHING:
            HTTPError(.reset, message: "\(host) closed the connection without answering.")
        case CURLE_PARTIAL_FILE:
            HTTPError(.truncated, message: "The answer from \(host) was cut short.")
        case CURLE_FILESIZE_EXCEEDED:
            HTTPError(
                .tooLarge, message: "The answer from \(host) is over the limit of \(Self.size(request.bodyLimit)).")
        case CURLE_BAD_CONTENT_ENCODING, CURLE_WRITE_ERROR:
            HTTPError(.malformed, message: "The answer from \(host) could not be decompressed.")
        case CURLE_WEIRD_SERVER_REPLY, CURLE_UNSUPPORTED_PROTOCOL:
            HTTPError(.malformed, message: "The answer from \(host) is not HTTP.")
        case CURLE_URL_MALFORMAT:
            HTTPError(.invalidRequest, message: "The address on \(host) is not valid.")
        default:
            HTTPError(
                .unreachable, message: "The request to \(host) failed: \(String(cString: ccurl_easy_strerror(code))).")
        }
    }

    var oversizedHeaders: HTTPError {
        let limit = Self.size(ResponseBuffer.headerLimit)
        return HTTPError(.tooLarge, message: "The headers from \(host) are over the limit of \(limit).")
    }

    private var connectionError: HTTPError {
        if wasRefused, let proxy {
            HTTPError(.unreachable, message: "The connection to \(host), or to the proxy in \(proxy), was refused.")
        } else if wasRefused {
            HTTPError(.unreachable, message: "The connection to \(host) was refused.")
        } else if !hasNetwork {
            HTTPError(.offline, message: "This machine has no network connection.")
        } else if code == CURLE_COULDNT_RESOLVE_HOST {
            HTTPError(.unknownHost, message: "No server named \(host) was found.")
        } else if code == CURLE_COULDNT_RESOLVE_PROXY {
            HTTPError(.unreachable, message: "The proxy that the environment names was not found.")
        } else {
            HTTPError(.unreachable, message: "No connection to \(host) could be made.")
        }
    }

    private var host: String { request.address.host }

    private var certificateList: String {
        certificates.map { "The file of certificates that \($0) names" }
            ?? "This machine's list of trusted certificates"
    }

    private var timeAllowed: String {
        let (seconds, fraction) = request.timeout.components
        let amount = fraction == 0 ? String(seconds) : String(request.timeout.timeInterval)
        return amount == "1" ? "1 second" : "\(amount) seconds"
    }

    private static func size(_ bytes: Int) -> String {
        if bytes.isMultiple(of: 1 << 20) { return "\(bytes >> 20) MB" }
        return bytes.isMultiple(of: 1 << 10) ? "\(bytes >> 10) KB" : "\(bytes) bytes"
    }
}
