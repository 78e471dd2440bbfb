// swift-tools-version: 6.2

import PackageDescription

let package = Package(
    name: "newsreel",
    products: [
        .executable(name: "newsreel", targets: ["newsreel"]),
        .library(name: "Feeds", targets: ["Feeds"]),
        .library(name: "Reactive", targets: ["Reactive"]),
    ],
    targets: [
        // Debian's C libraries. The Makefile installs the same packages.
        .systemLibrary(
            name: "CChafa", path: "Sources/CModules/CChafa", pkgConfig: "chafa",
            providers: [.apt(["libchafa-dev", "libglib2.0-dev"])]),
        .systemLibrary(name: "CCurl", path: "Sources/CModules/CCurl", providers: [.apt(["libcurl4-openssl-dev"])]),
        .systemLibrary(name: "CGIF", path: "Sources/CModules/CGIF", providers: [.apt(["libgif-dev"])]),
        .systemLibrary(
            name: "CGLib", path: "Sources/CModules/CGLib", pkgConfig: "glib-2.0", providers: [.apt(["libglib2.0-dev"])]),
        .systemLibrary(
            name: "CLibXML", path: "Sources/CModules/CLibXML", pkgConfig: "libxml-2.0",
            providers: [.apt(["libxml2-dev"])]),
        .systemLibrary(name: "CMalloc", path: "Sources/CModules/CMalloc"),
        .systemLibrary(name: "CNcurses", providers: [.apt(["libncursesw5-dev"])]),
        .systemLibrary(
            name: "CPNG", path: "Sources/CModules/CPNG", pkgConfig: "libpng", providers: [.apt(["libpng-dev"])]),
        .systemLibrary(
            name: "CSQLite", path: "Sources/CModules/CSQLite", pkgConfig: "sqlite3",
            providers: [.apt(["libsqlite3-dev"])]),
        .systemLibrary(
            name: "CTurboJPEG", path: "Sources/CModules/CTurboJPEG", pkgConfig: "libturbojpeg",
            providers: [.apt(["libturbojpeg0-dev"])]),
        .systemLibrary(
            name: "CWebP", path: "Sources/CModules/CWebP", pkgConfig: "libwebp", providers: [.apt(["libwebp-dev"])]),
        .systemLibrary(name: "CZlib", path: "Sources/CModules/CZlib", providers: [.apt(["zlib1g-dev"])]),

        // What has to be written in C: signal handlers, and the parts of posix_spawn and Dispatch that Swift cannot see.
        .target(name: "CMainLoop", path: "Sources/CModules/CMainLoop"),
        .target(name: "CTerminalRescue", path: "Sources/CModules/CTerminalRescue"),
        .target(name: "CSpawn", path: "Sources/CModules/CSpawn"),

        // The layers, lowest first. Each may use only what it names.
        .target(name: "Reactive"),
        .target(name: "Feeds", dependencies: ["CCurl", "CLibXML", "CZlib", "Reactive"]),
        .target(name: "Search", dependencies: ["CGLib", "Feeds"]),
        .target(name: "Providers", dependencies: ["Feeds", "Reactive", "Search"]),
        .target(name: "Library", dependencies: ["CMalloc", "CSQLite", "Feeds", "Reactive", "Search"]),
        .target(name: "Sync", dependencies: ["Feeds", "Library", "Reactive"]),
        .target(name: "Desktop", dependencies: ["CGLib", "CSpawn", "Feeds", "Reactive"]),
        .target(
            name: "Pictures", dependencies: ["CGIF", "CPNG", "CTurboJPEG", "CWebP"],
            // Loops over pixels are too slow to test with unless they are optimised.
            swiftSettings: [.unsafeFlags(["-O"], .when(configuration: .debug))]),
        .target(name: "Sample", dependencies: ["Feeds", "Pictures", "Providers", "Reactive"]),
        .target(
            name: "ViewModels",
            dependencies: ["Desktop", "Feeds", "Library", "Pictures", "Providers", "Reactive", "Search", "Sync"]),
        .target(
            name: "TUI",
            dependencies: [
                "CChafa", "CNcurses", "CTerminalRescue", "Desktop", "Feeds", "Library", "Pictures", "Providers",
                "Reactive", "Search", "Sync", "ViewModels",
            ]),
        .executableTarget(
            name: "newsreel",
            dependencies: [
                "CMainLoop", "CMalloc", "Desktop", "Feeds", "Library", "Pictures", "Providers", "Reactive", "Sample",
                "Search", "Sync", "TUI", "ViewModels",
            ]),

        .target(name: "TestSupport", dependencies: ["Feeds", "Reactive", "Sample"], path: "Tests/TestSupport"),
        .executableTarget(name: "LoopClient", dependencies: ["CMainLoop", "Reactive"], path: "Tests/LoopClient"),
        .testTarget(name: "ReactiveTests", dependencies: ["LoopClient", "Reactive", "TestSupport"]),
        .testTarget(name: "FeedsTests", dependencies: ["Feeds", "TestSupport"]),
        .testTarget(name: "SearchTests", dependencies: ["Search"]),
        .testTarget(name: "ProvidersTests", dependencies: ["Providers", "TestSupport"]),
        .testTarget(
            name: "LibraryTests", dependencies: ["Library", "Providers", "TestSupport"], exclude: ["Libraries"]),
        .testTarget(name: "SyncTests", dependencies: ["Sync", "TestSupport"]),
        .testTarget(name: "DesktopTests", dependencies: ["Desktop", "TestSupport"]),
        .testTarget(name: "PicturesTests", dependencies: ["Pictures"], exclude: ["Patterns"]),
        .testTarget(name: "SampleTests", dependencies: ["Sample", "TestSupport"]),
        .testTarget(name: "ViewModelsTests", dependencies: ["Sample", "TestSupport", "ViewModels"]),
        .testTarget(name: "TUITests", dependencies: ["Sample", "TestSupport", "TUI"], exclude: ["Snapshots"]),
        .testTarget(name: "EndToEndTests", dependencies: ["newsreel", "TestSupport"], exclude: ["Released/308705a"]),
        .testTarget(
            name: "FuzzTests", dependencies: ["newsreel"], path: "Tests/Fuzz", exclude: ["Dictionary.txt", "Seeds"]),
        // Without package access, this sees the two libraries as another package does.
        .testTarget(name: "PublicInterfaceTests", dependencies: ["Feeds", "Reactive"], packageAccess: false),

        .executableTarget(
            name: "bench",
            dependencies: ["CSQLite", "Feeds", "Pictures", "Providers", "Reactive", "Search", "TestSupport", "TUI"],
            path: "Benchmarks"),
    ],
    swiftLanguageModes: [.v6]
)

// `make fuzz` alone sets this, and the package is then the fuzzer and what it tests.
if Context.environment["NEWSREEL_FUZZ"] != nil {
    package.products = []
    let program = package.targets.filter { $0.name == "newsreel" }
    package.targets.removeAll { [.executable, .test].contains($0.type) || $0.name == "TestSupport" }
    package.targets += [
        // The program is linked as a library, for its settings, and leaves `main` to libFuzzer.
        .target(
            name: "newsreel", dependencies: program.flatMap(\.dependencies),
            swiftSettings: [.unsafeFlags(["-Xfrontend", "-entry-point-function-name", "-Xfrontend", "newsreel_main"])]),
        .executableTarget(
            name: "Fuzz", dependencies: ["newsreel"], path: "Tests/Fuzz",
            exclude: ["Dictionary.txt", "Seeds", "SeedTests.swift"],
            swiftSettings: [.unsafeFlags(["-parse-as-library"])]),
    ]
    // Parsing and layout try far more inputs when they are optimised.
    for target in package.targets where ["Feeds", "Search", "TUI"].contains(target.name) {
        target.swiftSettings = [.unsafeFlags(["-O"])]
    }
}
