# The Debian and Ubuntu packages that newsreel needs, each with the command, header or pkg-config module that shows it
# is there. g++ brings the C and C++ libraries that the Swift runtime is linked against.
PACKAGES := \
	pkg-config:command:pkg-config \
	g++:command:g++ \
	libchafa-dev:module:chafa \
	libcurl4-openssl-dev:module:libcurl \
	libgif-dev:header:gif_lib.h \
	libglib2.0-dev:module:glib-2.0 \
	libncursesw5-dev:module:ncursesw \
	libpng-dev:module:libpng \
	libsqlite3-dev:module:sqlite3 \
	libturbojpeg0-dev:module:libturbojpeg \
	libwebp-dev:module:libwebp \
	libxml2-dev:module:libxml-2.0

SWIFT_FILES := Package.swift Benchmarks Sources Tests

.PHONY: build run test bench lint format clean help packages toolchain

# Progress goes to standard error, so that `make run ARGS='articles --json'` can feed a pipe.
build: packages ## Build .build/release/newsreel, with the Swift runtime linked in
	@swift build --configuration release --static-swift-stdlib --product newsreel $(SWIFT_FLAGS) >&2

run: build ## Build and run; pass arguments as in ARGS='--demo'
	@.build/release/newsreel $(ARGS)

# One at a time: nearly all share the main actor, where those in virtual time would starve those that wait on a socket.
test: packages ## Run the tests; choose some as in ARGS='--filter FeedsTests'
	swift test --no-parallel $(SWIFT_FLAGS) $(ARGS)

bench: build ## Measure speed and memory; choose as in ARGS='--feeds 2000 keys'
	@swift build --configuration release --static-swift-stdlib --product bench $(SWIFT_FLAGS) >&2
	@.build/release/bench $(ARGS)

lint: toolchain ## Check the formatting
	swift format lint --strict --recursive --parallel $(SWIFT_FILES)

format: toolchain ## Mend the formatting
	swift format --in-place --recursive --parallel $(SWIFT_FILES)

clean: ## Remove everything that was built
	rm -rf .build

packages: toolchain ## Install the system packages that are missing
	@sh scripts/install-packages $(PACKAGES)

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-10s%s\n", $$1, $$2 }' Makefile

toolchain:
	@command -v swift >/dev/null || { \
		echo 'newsreel needs Swift 6.2 or later, and there is no swift on the PATH.' >&2; \
		echo 'Install it from https://www.swift.org/install/linux/ and run make again.' >&2; \
		exit 1; \
	}
