package dev.colonnade.compatibility;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shows which changes to a public type {@code A} the comparison takes for breaks. */
final class ApiTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          interface A {}                     | interface B {}                       | is gone
          interface A {}                     | class A {}                           | is an interface
          interface A {}                     | interface A { void f(); }            | requires f()
          interface A {}                     | interface A extends Runnable {}      | requires run()
          interface A { default void f() {} }| interface A { void f(); }            | requires f()
          interface A { void f(); }          | interface A {}                       | void f()
          interface A { void f(); }          | interface A { int f(); }             | void f()
          interface A { void f(int i); }     | interface A { void f(long i); }      | void f(int)
          interface A { void f(int... i); }  | interface A { void f(int[] i); }     | f(int...)
          interface A { void f(); }  | interface A { void f() throws Exception; }   | void f()
          interface A { Class<?> f(); }      | interface A { Class<A> f(); }        | Class<?>
          interface A<T> {}                  | interface A<T extends Number> {}     | <T>
          interface A extends Cloneable {}   | interface A {}                       | Cloneable
          interface A {}           | sealed interface A { record B() implements A {} } | is open
          class A {}                         | final class A {}                     | is open
          class A {}                         | abstract class A {}                  | constructor
          class A { public void f() {} }     | class A { protected void f() {} }    | void f()
          class A { public void f() {} }     | class A { public final void f() {} } | override
          class A { public void f() {} }     | class A { public static void f() {} }| void f()
          class A { public int i; }          | class A { public final int i = 0; }  | assign
          record A(int x, int y) {}          | record A(int y, int x) {}            | (x, y)
          enum A { X, Y }                    | enum A { X }                         | A Y
          @interface A {}                    | @interface A { int i(); }            | requires i
          @interface A { int i() default 1; }| @interface A { int i(); }            | requires i
          @interface A { int i() default 1; }| @interface A { int i() default 2; }  | default i
          @interface A { int i(); }          | @interface A {}                      | int i()
          @Target({TYPE, FIELD}) @interface A {} | @Target(TYPE) @interface A {}    | FIELD
          @interface A {}    | @Retention(RetentionPolicy.SOURCE) @interface A {}   | retention
          """)
  void breakIsNamed(String before, String after, String words) throws IOException {
    assertThat(String.join("\n", breaks(before, after))).contains(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          interface A {}                 | interface A { interface B { void f(); } }
          interface A {}                 | interface A { default void f() {} static void g() {} }
          interface A { void f(); }      | interface A { default void f() {} }
          interface A { void f(); }      | interface A extends B {} public interface B { void f(); }
          final class A { int hidden; }  | class A { public void f() {} }
          enum A { X }                   | enum A { X, Y }
          @interface A {}                | @interface A { int i() default 1; }
          @interface A { int i(); }      | @interface A { int i() default 1; }
          @Target(TYPE) @interface A {}  | @Target({TYPE, FIELD}) @interface A {}
          """)
  void additionPasses(String before, String after) throws IOException {
    assertThat(breaks(before, after)).isEmpty();
  }

  private List<String> breaks(String before, String after) throws IOException {
    return compile("after", after).breaksSince(Api.parse(compile("before", before).text()));
  }

  private Api compile(String name, String declaration) throws IOException {
    Path classes = Files.createDirectory(folder.resolve(name));
    Path source =
        Files.writeString(
            classes.resolve("Outer.java"),
            """
            package example;
            import static java.lang.annotation.ElementType.*;
            import java.lang.annotation.*;
            public interface Outer { %s }
            """
                .formatted(declaration));
    String[] arguments = {
      "-proc:none", "-cp", classes.toString(), "-d", classes.toString(), source.toString()
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isEqualTo(0);
    try (var loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, null)) {
      return Api.of(loader, "example"::equals);
    }
  }
}
