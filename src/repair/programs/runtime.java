/* Follows the schemata of a Java program. ../schemata/jobs.h describes what it reads and writes.
 * Each job loads the program's classes anew, which gives it fresh static fields. */
class ThinIce {
    static final int FINISHED = 0, OUT_OF_STEPS = 1, TOO_DEEP = 2, CRASHED = 4, SIZE_DIGITS = 10;

    /* Public, because the program reaches it from another class loader. */
    public static class S {
        public static final int[] on = new int[ThinIceSetup.SWITCHES];
        static final int[] hits = new int[ThinIceSetup.SWITCHES];
        static final Error STOP = new Error(), EXIT = new Error();
        static int limit, steps, last, reached;
        static boolean watching;

        public static int at(int site) {
            if (hits[last = site]++ == 0) reached++;
            step();
            return on[site];
        }

        public static int step() {
            if (++steps > limit) throw STOP;
            return 1;
        }

        public static void prints(int site) {
            if (watching) record('P', site, 0, 0);
        }

        public static void use(Object value) {}

        public static void exit(int code) {
            throw EXIT;
        }
    }

    static class Loader extends ClassLoader {
        static final java.util.Map<String, byte[]> CODE = new java.util.HashMap<String, byte[]>();

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.startsWith("java.") || name.contains("ThinIce")) return Class.forName(name);
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) return loaded;
            if (!CODE.containsKey(name)) {
                CODE.put(name, readAll(getSystemResourceAsStream(name.replace('.', '/') + ".class")));
            }
            byte[] code = CODE.get(name);
            return defineClass(name, code, 0, code.length);
        }
    }

    static final java.io.ByteArrayOutputStream output = new java.io.ByteArrayOutputStream();

    static byte[] readAll(java.io.InputStream stream) {
        java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
        byte[] piece = new byte[1 << 14];
        try {
            for (int size; (size = stream.read(piece)) > 0; ) bytes.write(piece, 0, size);
        } catch (java.io.IOException error) {
            throw new IllegalStateException(error);
        }
        return bytes.toByteArray();
    }

    static void record(char kind, int a, int b, int c) {
        byte[] line = new StringBuilder("\1\2").append(kind).append(' ').append(a).append(' ')
                .append(b).append(' ').append(c).append(" 0\3").toString().getBytes();
        output.write(line, 0, line.length);
    }

    static int runProgram(String name) {
        try {
            java.lang.reflect.Method start =
                    new Loader().loadClass(name).getDeclaredMethod("ti_main", String[].class);
            start.setAccessible(true);
            start.invoke(null, (Object) new String[0]);
            return FINISHED;
        } catch (Throwable thrown) {
            Throwable cause = thrown.getCause() == null ? thrown : thrown.getCause();
            return cause == S.EXIT ? FINISHED : cause instanceof StackOverflowError ? TOO_DEEP : CRASHED;
        }
    }

    static void serve(java.io.PrintStream out) {
        byte[] request = readAll(System.in);
        int size = Integer.parseInt(new String(request, 0, SIZE_DIGITS));
        byte[] shared = java.util.Arrays.copyOfRange(request, SIZE_DIGITS + size, request.length);
        java.util.StringTokenizer numbers =
                new java.util.StringTokenizer(new String(request, SIZE_DIGITS, size));
        S.limit = Integer.parseInt(numbers.nextToken());
        numbers.nextToken();
        S.watching = numbers.nextToken().equals("1");
        numbers.nextToken();
        String name = ThinIce.class.getName().replace("ThinIce", ThinIceSetup.PROGRAM);
        for (int jobs = Integer.parseInt(numbers.nextToken()); jobs > 0; jobs--) {
            java.util.Arrays.fill(S.on, 0);
            for (int count = Integer.parseInt(numbers.nextToken()); count > 0; count--) {
                S.on[Integer.parseInt(numbers.nextToken())] = Integer.parseInt(numbers.nextToken());
            }
            java.util.Arrays.fill(S.hits, 0);
            S.steps = S.reached = 0;
            output.reset();
            int ownSize = Integer.parseInt(numbers.nextToken()) - 1;
            byte[] data = ownSize < 0 ? shared : new byte[ownSize];
            for (int at = 0; at < ownSize; at++) data[at] = (byte) Integer.parseInt(numbers.nextToken());
            System.setIn(new java.io.ByteArrayInputStream(data));
            System.setOut(new java.io.PrintStream(output));
            int ending = runProgram(name);
            for (int site = 0; S.watching && site < S.hits.length; site++) {
                if (S.hits[site] > 0) record('H', site, S.hits[site], 0);
            }
            if (S.watching) record('L', S.last, 0, 0);
            record('E', S.steps > S.limit ? OUT_OF_STEPS : ending, S.steps, S.reached);
            out.write(output.toByteArray(), 0, output.size());
            out.flush();
        }
    }

    public static void main(String[] arguments) {
        final java.io.PrintStream out = System.out;
        System.setErr(new java.io.PrintStream(new java.io.OutputStream() {
            public void write(int ignored) {}
        }));
        new Thread(null, new Runnable() {
            public void run() {
                serve(out);
            }
        }, "jobs", 1 << 19).start();
    }
}
