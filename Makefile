# The Debian and Ubuntu packages that newsreel needs, each with the command, header, file or pkg-config module that
# shows it is there, and the oldest version that will do. g++ brings the C and C++ libraries that the Swift runtime is
# linked against.
PACKAGES := \
	pkg-config:command:pkg-config \
	g++:command:g++ \
	libchafa-dev:module:chafa@1.10 \
	libcurl4-openssl-dev:module:libcurl@7.88 \
	libgif-dev:header:gif_lib.h \
	libglib2.0-dev:module:glib-2.0 \
	libncursesw5-dev:module:ncursesw \
	libpng-dev:module:libpng \
	libsqlite3-dev:module:sqlite3@3.35 \
	libturbojpeg0-dev:module:libturbojpeg \
	libwebp-dev:module:libwebp \
	libxml2-dev:module:libxml-2.0 \
	tzdata:file:/usr/share/zoneinfo/Europe/Berlin \
	zlib1g-dev:module:zlib

# The tests alone need these, for a bad certificate and for a program with fewer rights or less room.
TEST_PACKAGES := \
	openssl:command:openssl \
	util-linux:command:setpriv

# `make test-sync` alone needs these. The first three keep tt-rss from bringing Apache and MySQL, or making a database.
SYNC_PACKAGES := \
	dbconfig-no-thanks:file:/usr/share/tt-rss/www \
	php-cgi:file:/usr/share/tt-rss/www \
	php-pgsql:php:pdo_pgsql \
	php-curl:php:curl \
	postgresql:command:pg_createcluster \
	tt-rss:file:/usr/share/tt-rss/www

# The tests print failures and a summary. `make test TEST_OUTPUT=` prints each case as well.
TEST_OUTPUT := --quiet
RUN_TESTS = .build/debug/newsreelPackageTests.xctest --testing-library swift-testing --no-parallel $(TEST_OUTPUT)

# Line numbers are enough for a test's backtrace, and with lld they shorten the build.
TEST_FLAGS := -Xswiftc -gline-tables-only -Xswiftc -use-ld=lld

# The test targets that take about half of the time.
FIRST_HALF := ^(EndToEnd|Feeds|Library)Tests\.

# The most bytes that the stripped program may have. One use of `Foundation` links ICU, and more than doubles it.
SIZE_LIMIT := 25000000

# The Swift runtime is linked in. To keep the program small, the toolchain's lld exports no symbols, drops unused
# functions, leaves out the unwind tables and packs the relocations, which takes glibc 2.36. The checks at run time that
# a closure is on the main actor cost a key time, and are left to the tests.
RELEASE_FLAGS := --configuration release --static-swift-stdlib -Xswiftc -use-ld=lld \
	-Xswiftc -Xfrontend -Xswiftc -function-sections -Xswiftc -disable-dynamic-actor-isolation \
	-Xlinker --no-export-dynamic -Xlinker -z -Xlinker pack-relative-relocs \
	-Xlinker '--script=$(CURDIR)/scripts/no-unwind-tables.ld'

# The last release.
RELEASE := 308705a

FUZZ_PARSERS := $(notdir $(wildcard Tests/Fuzz/Seeds/*))
FUZZ_SECONDS := 120

SWIFT_FILES := Package.swift Benchmarks Sources Tests

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
ZSHDIR ?= $(DATADIR)/zsh/site-functions
# The program to install.
BINARY := .build/release/newsreel

# Each installed file that the program writes itself, after what `newsreel generate` calls it.
GENERATED := \
	man:'$(DESTDIR)$(DATADIR)/man/man1/newsreel.1' \
	bash:'$(DESTDIR)$(DATADIR)/bash-completion/completions/newsreel' \
	zsh:'$(DESTDIR)$(ZSHDIR)/_newsreel' \
	fish:'$(DESTDIR)$(DATADIR)/fish/vendor_completions.d/newsreel.fish'

.PHONY: api build run install uninstall deb docs size test test-build test-first-half test-second-half test-sync bench soak fuzz fuzzer lint format clean help packages test-packages toolchain

# Progress goes to standard error, so that `make run ARGS='articles --json'` can feed a pipe.
build: packages ## Build .build/release/newsreel, with the Swift runtime linked in
	@swift build $(RELEASE_FLAGS) --product newsreel $(SWIFT_FLAGS) >&2
	@touch .build/release/newsreel

run: build ## Build and run; pass arguments as in ARGS='--demo'
	@.build/release/newsreel $(ARGS)

install: $(BINARY) ## Install the program, man page and completions under DESTDIR and PREFIX
	install -D -s -m 755 '$(BINARY)' '$(DESTDIR)$(BINDIR)/newsreel'
	install -D -m 644 LICENSE '$(DESTDIR)$(DATADIR)/doc/newsreel/LICENSE'
	@set -e; umask 022; for entry in $(GENERATED); do \
		file=$${entry#*:}; echo "newsreel generate $${entry%%:*} > $$file"; \
		mkdir -p "$${file%/*}"; '$(BINARY)' generate "$${entry%%:*}" >"$$file"; \
	done

uninstall: ## Remove what install put there, and leave your library and settings
	rm -f '$(DESTDIR)$(BINDIR)/newsreel' '$(DESTDIR)$(DATADIR)/doc/newsreel/LICENSE'
	@for entry in $(GENERATED); do rm -fv "$${entry#*:}" || exit; done
	@rmdir '$(DESTDIR)$(DATADIR)/doc/newsreel' 2>/dev/null || true

deb: $(BINARY) ## Build a Debian package in .build
	rm -rf .build/deb
	$(MAKE) install DESTDIR=.build/deb PREFIX=/usr ZSHDIR=/usr/share/zsh/vendor-completions
	@sh scripts/make-deb .build/deb .build

docs: $(BINARY) ## Write docs/keys.md from the keymap
	'$(BINARY)' generate keys >docs/keys.md

size: $(BINARY) ## Print the size of the stripped program, and fail if it is over the limit
	@strip -o .build/newsreel-stripped '$(BINARY)'
	@wc -c <.build/newsreel-stripped | awk -v limit=$(SIZE_LIMIT) '{ \
		printf "The stripped program is %.1f MB. The limit is %.0f MB.\n", $$1 / 1e6, limit / 1e6; \
		exit ($$1 > limit) \
	}'

# A program that is up to date is not built again, so `make && sudo make install` needs no Swift on root's PATH.
.build/release/newsreel: Package.swift $(shell find Sources -type f)
	@$(MAKE) --no-print-directory build

# One at a time: nearly all share the main actor, where those in virtual time would starve those that wait on a socket.
# So the whole suite is run as two processes.
test: test-build ## Run the tests; choose some as in ARGS='--filter FeedsTests'
ifdef ARGS
	$(RUN_TESTS) $(ARGS)
else
	$(MAKE) --no-print-directory --jobs=2 --keep-going --output-sync test-first-half test-second-half
endif

test-build: test-packages
	swift build --build-tests $(TEST_FLAGS) $(SWIFT_FLAGS)

test-first-half:
	$(RUN_TESTS) --filter '$(FIRST_HALF)'

test-second-half:
	$(RUN_TESTS) --skip '$(FIRST_HALF)'

test-sync: test-build ## Run the real binary against a real Tiny Tiny RSS, which this installs
	@APT_FLAGS=--no-install-recommends sh scripts/install-packages $(SYNC_PACKAGES)
	sh scripts/with-tt-rss swift test --skip-build --disable-xctest --filter ThroughTheRealTinyTinyRSS 2>&1 \
		| awk '{ print } /RealTinyTinyRSS\(\) passed/ { passed = 1 } END { exit !passed }'

bench: build ## Measure speed and memory; choose as in ARGS='--feeds 2000 keys'
	@swift build $(RELEASE_FLAGS) --product bench $(SWIFT_FLAGS) >&2
	@.build/release/bench $(ARGS)

soak: test-build ## Run the fault tests at full length, with 1,000 kills and 1,000 seeds of sync
	NEWSREEL_SOAK=1 swift test --skip-build --disable-xctest $(TEST_OUTPUT) \
		--filter 'EndToEndTests.*FaultTests|SimulationTests'

fuzz: fuzzer ## Fuzz each parser; choose as in FUZZ_PARSERS='feeds html' FUZZ_SECONDS=600
	@sh scripts/fuzz $(FUZZ_SECONDS) $(FUZZ_PARSERS)

# SwiftPM passes each --sanitize on by itself, and the compiler heeds only the last, so both are named in one flag.
fuzzer: packages
	NEWSREEL_FUZZ=1 swift build --scratch-path .build/fuzz --sanitize fuzzer \
		-Xswiftc -sanitize=fuzzer,address $(SWIFT_FLAGS)

api: packages ## Compare the two libraries' interfaces with the last release
	swift package diagnose-api-breaking-changes $(RELEASE) --products Reactive Feeds \
		--breakage-allowlist-path scripts/api-allowlist.txt

lint: toolchain ## Check the formatting
	swift format lint --strict --recursive --parallel $(SWIFT_FILES)

format: toolchain ## Mend the formatting
	swift format --in-place --recursive --parallel $(SWIFT_FILES)

clean: ## Remove everything that was built
	rm -rf .build

packages: toolchain ## Install the system packages that are missing
	@sh scripts/install-packages $(PACKAGES)

test-packages: packages
	@sh scripts/install-packages $(TEST_PACKAGES)

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-11s%s\n", $$1, $$2 }' Makefile

toolchain:
	@command -v swift >/dev/null || { \
		echo 'newsreel needs Swift 6.2 or later, and there is no swift on the PATH.' >&2; \
		echo 'Install it from https://www.swift.org/install/linux/ and run make again.' >&2; \
		exit 1; \
	}
