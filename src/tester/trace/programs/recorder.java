/* What an instrumented Java program calls. ../recording.h describes the records. Every library
 * class is named in full, since the program may have a class of the same name. */
class ThinIce {
    static final java.util.Map<java.lang.Object, java.lang.Integer> identities =
        new java.util.IdentityHashMap<java.lang.Object, java.lang.Integer>();
    static final java.io.PrintStream out = new java.io.PrintStream(
        new java.io.BufferedOutputStream(new java.io.FileOutputStream(java.io.FileDescriptor.out)));
    static int records, frames;

    static {
        java.lang.System.setOut(out);
        java.lang.Runtime.getRuntime().addShutdownHook(new java.lang.Thread() {
            public void run() { out.flush(); }
        });
    }

    static void put(char kind, int site, int frame, char type, long number, java.lang.String text) {
        if (records > ThinIceSetup.MOST_RECORDS) return;
        boolean last = ++records > ThinIceSetup.MOST_RECORDS;
        java.lang.StringBuilder line = new java.lang.StringBuilder("\1");
        line.append(last ? 'X' : kind).append(' ').append(site).append(' ').append(frame);
        if (type != 0) line.append(" 0 0").append(type).append(number).append(':').append(text);
        byte[] bytes = line.append('\2').toString().getBytes();
        out.write(bytes, 0, bytes.length);
        if (last && ThinIceSetup.STOPS > 0) java.lang.System.exit(0);
    }

    static boolean mark(char kind, int site, int frame) {
        put(kind, site, frame, '\0', 0, "");
        return true;
    }

    static int enter(int site) {
        mark('E', site, ++frames);
        return frames;
    }

    static boolean test(char k, int s, int f, boolean x) { return see(k, s, f, x); }

    static boolean see(char k, int s, int f, boolean x) { put(k, s, f, 'b', x ? 1 : 0, ""); return x; }
    static char see(char k, int s, int f, char x) { put(k, s, f, 'c', x, ""); return x; }
    static byte see(char k, int s, int f, byte x) { put(k, s, f, 'i', x, ""); return x; }
    static short see(char k, int s, int f, short x) { put(k, s, f, 'i', x, ""); return x; }
    static int see(char k, int s, int f, int x) { put(k, s, f, 'i', x, ""); return x; }
    static long see(char k, int s, int f, long x) { put(k, s, f, 'i', x, ""); return x; }
    static float see(char k, int s, int f, float x) { see(k, s, f, (double) x); return x; }

    static double see(char k, int s, int f, double x) {
        put(k, s, f, 't', 0, java.lang.Double.toString(x));
        return x;
    }

    static <Seen> Seen see(char k, int s, int f, Seen x) {
        if (records > ThinIceSetup.MOST_RECORDS) return x;
        if (x instanceof java.lang.Integer || x instanceof java.lang.Long) {
            put(k, s, f, 'i', ((java.lang.Number) x).longValue(), "");
        } else if (x == null) {
            put(k, s, f, 't', 0, "null");
        } else if (x instanceof java.lang.String && ((java.lang.String) x).matches("[ -~]{0,38}")) {
            put(k, s, f, 't', 0, "\"".concat((java.lang.String) x).concat("\""));
        } else {
            if (!identities.containsKey(x)) identities.put(x, identities.size() + 1);
            put(k, s, f, 'o', identities.get(x), "");
        }
        return x;
    }
}
