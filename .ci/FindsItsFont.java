import dev.lucerna.text.Font;

/** Fails unless the library, as a module, finds the font on the class path. */
class FindsItsFont {
    public static void main(String[] arguments) {
        if (!Font.class.getModule().isNamed() || !Font.standard().canDisplay("a")) {
            throw new AssertionError("no font in " + Font.class.getModule());
        }
    }
}
