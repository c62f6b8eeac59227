package dev.colonnade.processor.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Visibility;
import dev.colonnade.processor.model.WorldInterface;
import dev.colonnade.processor.model.WorldModel;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Writes the two implementations of an {@code @Ecs} interface. They differ only in their layout.
 */
final class WorldWriter {
  static final String CHUNKED = "Chunked";
  static final String AGGREGATED = "Aggregated";

  private WorldWriter() {}

  static TypeSpec stub(WorldInterface world, String layout) {
    ClassName type = world.visibility() == Visibility.PRIVATE ? Api.WORLD : world.type();
    return start(world, layout)
        .addMethod(Specs.privateConstructor())
        .addMethod(create(type).addCode(Specs.unreachable()).build())
        .addMethod(builder(WildcardTypeName.subtypeOf(type)).addCode(Specs.unreachable()).build())
        .build();
  }

  static TypeSpec write(WorldInterface world, String layout) {
    return start(world, layout)
        .superclass(Spi.GENERATED_WORLD)
        .addSuperinterface(world.type())
        .alwaysQualify(world.memberTypes().toArray(String[]::new))
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(PRIVATE)
                .addParameter(Specs.ofAny(Api.WORLD_BUILDER), "builder")
                .addStatement("super(builder)")
                .build())
        .addMethod(create(world.type()).addStatement("return builder().build()").build())
        .addMethod(
            builder(world.type())
                .addStatement(
                    "return newBuilder($T.define(), $T.$N, $T::new)",
                    WorldModel.companionOf(world.type()),
                    Spi.LAYOUT,
                    layout.toUpperCase(Locale.ROOT),
                    world.implementation(layout))
                .build())
        .addMethods(
            IntStream.range(0, world.schedules().size())
                .mapToObj(number -> schedule(world.schedules().get(number), number))
                .toList())
        .build();
  }

  private static TypeSpec.Builder start(WorldInterface world, String layout) {
    return Specs.topLevel(TypeSpec.classBuilder(world.implementation(layout)), world.visibility())
        .addModifiers(FINAL)
        .addJavadoc(
            "{@code $L} on the $L layout.\n",
            world.type().simpleName(),
            layout.toLowerCase(Locale.ROOT));
  }

  private static MethodSpec.Builder create(ClassName world) {
    return MethodSpec.methodBuilder("create")
        .addJavadoc("Makes a world with the default settings.\n")
        .addModifiers(PUBLIC, STATIC)
        .returns(world);
  }

  private static MethodSpec.Builder builder(TypeName world) {
    return MethodSpec.methodBuilder("builder")
        .addJavadoc(
            "Starts a world that is given resources, system instances, threads or codecs.\n")
        .addModifiers(PUBLIC, STATIC)
        .returns(ParameterizedTypeName.get(Api.WORLD_BUILDER, world));
  }

  private static MethodSpec schedule(WorldInterface.ScheduleMethod schedule, int number) {
    MethodSpec.Builder method = Specs.override(schedule.name(), TypeName.VOID);
    return schedule.takesDelta()
        ? method
            .addParameter(float.class, "delta")
            .addStatement("runSchedule($L, delta)", number)
            .build()
        : method.addStatement("runSchedule($L)", number).build();
  }
}
