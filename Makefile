# A thin front for CMake. `make` and `make install` need only a C compiler and CMake; the other
# targets first install any Debian package that they lack.

PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
MAKEFLAGS += --no-print-directory
export JOBS
export PYTHONDONTWRITEBYTECODE = 1

.PHONY: all run test lint bench web web-full fuzz windows dist test-ports install clean
.NOTPARALLEL:

all:
	@cmake -S . -B build --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF
	@cmake --build build --target product --parallel $(JOBS)

run:
	@scripts/need.sh build
	@$(MAKE) all
	build/thinice solve --route examples/bone.in examples/curling.in
	build/thinice show examples/bone.in --case 1
	build/thinice show examples/curling.in --case 1

test:
	@scripts/need.sh test
	@scripts/test.sh

lint:
	@scripts/need.sh lint
	@scripts/lint.sh

bench:
	@scripts/need.sh bench
	@$(MAKE) all
	python3 bench/run.py build/thinice $(BENCH_FLAGS)

web:
	@scripts/need.sh web
	@web/build.sh

web-full:
	@scripts/need.sh web
	@web/full/build.sh

windows:
	@scripts/need.sh windows
	@scripts/windows.sh

dist:
	@scripts/need.sh dist
	@scripts/dist.sh

test-ports:
	@scripts/need.sh ports
	@scripts/ports.sh

fuzz:
	@scripts/need.sh test
	@FUZZ_SECONDS=$${FUZZ_SECONDS:-200} scripts/test.sh fuzz

install: all
	@cmake --install build --prefix "$(PREFIX)"

clean:
	rm -rf build
