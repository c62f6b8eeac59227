package dev.colonnade.processor.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.Inheritance;
import dev.colonnade.processor.model.Names;
import dev.colonnade.processor.model.ScheduleModel;
import dev.colonnade.processor.model.SystemClassModel;
import dev.colonnade.processor.model.Visibility;
import dev.colonnade.processor.model.WorldModel;
import dev.colonnade.processor.plan.Plan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Writes the class that tells the runtime all that a world knows, and the plans of its schedules.
 */
final class DefinitionWriter {
  private DefinitionWriter() {}

  static TypeSpec write(WorldModel world, List<Plan> plans) {
    NameAllocator names = namesFor(world);
    String variable = names.newName("world");
    Statements calls = new Statements(Spi.WORLD_DEFINITION, variable);
    world
        .components()
        .forEach(component -> calls.call("component($T.TYPE)", component.companion()));
    world.events().forEach(event -> calls.call("event($T.TYPE)", event.companion()));
    world
        .resources()
        .forEach(
            resource ->
                calls.call(
                    world.namedResources().contains(resource.type())
                        ? "resource($T.TYPE)"
                        : "unnamedResource($T.TYPE)",
                    resource.companion()));
    world
        .rows()
        .forEach(
            row -> calls.call("row($T.TYPE, $L)", row.companion(), RowWriter.fingerprint(row)));
    Map<ClassName, Integer> numbers = new HashMap<>();
    for (SystemClassModel owner : world.classes()) {
      numbers.put(owner.type(), numbers.size());
      addClass(owner, calls);
    }

    List<MethodSpec> helpers = new ArrayList<>();
    MethodSpec.Builder define =
        define()
            .addStatement(
                "$1T $2N = new $1T($3L, $4S)",
                Spi.WORLD_DEFINITION,
                variable,
                Api.VERSION,
                world.type().simpleName())
            .addCode(calls.toCode("define", helpers));
    for (Plan plan : plans) {
      ScheduleModel schedule = plan.schedule();
      String name = names.newName("plan" + Names.capitalize(schedule.site().member()));
      MethodSpec method = plan(name, plan, numbers, helpers);
      helpers.add(method);
      define.addStatement(
          "$N($N.schedule($S, $L, $L, $L))",
          method,
          variable,
          schedule.name(),
          schedule.fixedHz(),
          schedule.maxSteps(),
          schedule.mainThread());
    }
    return start(world.type())
        .addMethod(define.addStatement("return $N", variable).build())
        .addMethods(helpers)
        .build();
  }

  private static void addClass(SystemClassModel owner, Statements calls) {
    if (owner.declaresAny()) {
      calls.call(
          "systems($T.describe(), $L)",
          owner.companion(),
          SystemClassWriter.fingerprint(owner.declared()));
    } else {
      calls.call(
          "subclass($T.class, $S, $L)",
          owner.type(),
          owner.type().canonicalName(),
          SystemClassWriter.factory(owner));
    }
    for (int i = owner.inherited().size() - 1; i >= 0; i--) {
      Inheritance part = owner.inherited().get(i);
      SystemClassModel parent = part.parent();
      calls.call(
          "inherit($T.describe(), $L,$W$L,$W$L,$W$L)",
          parent.companion(),
          SystemClassWriter.fingerprint(parent),
          numbers(part.systems(), parent.systems()),
          numbers(part.hooks(), parent.hooks()),
          owner.mainThread());
    }
  }

  private static <T> CodeBlock numbers(List<T> some, List<T> all) {
    return CodeBlock.of(
        "new int[] {$L}",
        Specs.commas(some.stream().map(each -> CodeBlock.of("$L", all.indexOf(each))).toList()));
  }

  static TypeSpec stub(ClassName world) {
    return start(world).addMethod(define().addCode(Specs.unreachable()).build()).build();
  }

  /**
   * Companions of one simple name are written in full, and a variable must not hide their packages.
   */
  private static NameAllocator namesFor(WorldModel world) {
    return Specs.variableNames(
        world.type(),
        Stream.<List<? extends Declaration>>of(
                world.components(),
                world.events(),
                world.resources(),
                world.rows(),
                world.classes(),
                world.declarers())
            .flatMap(List::stream)
            .map(declaration -> declaration.type().canonicalName().split("\\.", -1)[0])
            .toArray(String[]::new));
  }

  private static MethodSpec plan(
      String name, Plan plan, Map<ClassName, Integer> numbers, List<MethodSpec> helpers) {
    Statements calls = new Statements(Spi.SCHEDULE_PLAN, "plan");
    for (int place = 0; place < plan.steps().size(); place++) {
      Plan.Step step = plan.steps().get(place);
      calls.callWithVarargs(
          "add",
          CodeBlock.of(
              "/* $L */ $L, $L",
              step.footprint().name(),
              Objects.requireNonNull(numbers.get(step.owner())),
              step.system()),
          step.after().stream().map(edge -> CodeBlock.of("$L", edge.step())).toList());
      if (!step.after().isEmpty()) {
        calls.callWithVarargs(
            "because",
            CodeBlock.of("$L", place),
            step.after().stream().map(edge -> CodeBlock.of("$S", edge.reason())).toList());
      }
    }
    return MethodSpec.methodBuilder(name)
        .addModifiers(PRIVATE, STATIC)
        .addParameter(Spi.SCHEDULE_PLAN, "plan")
        .addCode(calls.toCode(name, helpers))
        .build();
  }

  private static TypeSpec.Builder start(ClassName world) {
    return Specs.topLevel(TypeSpec.classBuilder(WorldModel.companionOf(world)), Visibility.PACKAGE)
        .addModifiers(FINAL)
        .addJavadoc("What both layouts of {@code $L} are built from.\n", world.simpleName())
        .addMethod(Specs.privateConstructor());
  }

  private static MethodSpec.Builder define() {
    return MethodSpec.methodBuilder("define").addModifiers(STATIC).returns(Spi.WORLD_DEFINITION);
  }
}
