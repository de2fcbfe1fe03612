# The tester as one WebAssembly module. The one-file page's project includes this, so that the two
# share the library's objects. build.sh drives it.
