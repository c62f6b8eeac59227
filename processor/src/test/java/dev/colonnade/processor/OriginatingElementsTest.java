package dev.colonnade.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.lang.model.element.Element;
import org.junit.jupiter.api.Test;

/** What the processor tells a build tool about where each file comes from. */
final class OriginatingElementsTest {
  private final Map<String, List<String>> origins = new HashMap<>();

  @Test
  void eachFileNamesItsOwnTypeFirstAndThenAllThatItFollowsFrom() throws IOException {
    new Program()
        .file("Vec", "record Vec(int x, int y) {}")
        .file("Fuel", "@Component record Fuel(Vec at) {}")
        .file("Spare", "@Component record Spare() {}")
        .file("Motion", "class Motion { @ForEach static void move(FuelView fuel) {} }")
        .file(
            "Game", "@Ecs interface Game extends World { @Schedule(Motion.class) void update(); }")
        .through(this::watched)
        .generatedText();

    assertThat(origins.get("MutableFuel")).containsExactly("Fuel", "Vec").inOrder();
    assertThat(origins.get("Fuel_Component")).containsExactly("Fuel", "Vec").inOrder();
    assertThat(origins.get("Motion_Systems")).containsExactly("Motion", "Fuel", "Vec").inOrder();
    assertThat(origins.get("ChunkedGame")).containsExactly("Game");
    assertThat(origins.get("Game_World"))
        .containsExactly("Game", "Motion", "Fuel", "Spare", "Vec")
        .inOrder();
    assertThat(origins.get("Game.mmd")).isEqualTo(origins.get("Game_World"));
  }

  private Processor watched(Processor processor) {
    return proxy(
        Processor.class,
        (self, method, arguments) ->
            method.getName().equals("init")
                ? method.invoke(processor, watched((ProcessingEnvironment) arguments[0]))
                : method.invoke(processor, arguments));
  }

  private ProcessingEnvironment watched(ProcessingEnvironment environment) {
    Filer filer =
        proxy(
            Filer.class,
            (self, method, arguments) -> {
              if (arguments[arguments.length - 1] instanceof Element[] elements) {
                origins.put(
                    arguments[arguments.length - 2].toString(),
                    Stream.of(elements).map(Element::toString).toList());
              }
              return method.invoke(environment.getFiler(), arguments);
            });
    return proxy(
        ProcessingEnvironment.class,
        (self, method, arguments) ->
            method.getName().equals("getFiler") ? filer : method.invoke(environment, arguments));
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(
        Proxy.newProxyInstance(
            OriginatingElementsTest.class.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
