package dev.colonnade;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.toSet;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.colonnade.internal.mutation.Mutations;
import dev.colonnade.internal.state.ComponentState;
import dev.colonnade.internal.storage.MutableStorage;
import dev.colonnade.internal.storage.StorageImage;
import dev.colonnade.internal.world.BaseWorldBuilder;
import dev.colonnade.internal.world.WorldParts;
import dev.colonnade.spi.GameObject;
import dev.colonnade.spi.GeneratedWorld;
import dev.colonnade.spi.Run;
import dev.colonnade.spi.Store;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The layering of the runtime's packages, and what the runtime does without. */
final class ArchitectureTest {
  private static final JavaClasses RUNTIME =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.colonnade");

  private static final Set<String> CHANGES =
      Arrays.stream(MutableStorage.class.getDeclaredMethods())
          .map(Method::getName)
          .filter(name -> !name.equals("register"))
          .collect(toSet());

  @Test
  void internalPackagesAreFreeOfCycles() {
    slices().matching("dev.colonnade.internal.(**)").should().beFreeOfCycles().check(RUNTIME);
  }

  @Test
  void onlyEntryPointsReachIntoTheInternals() {
    noClasses()
        .that(
            resideInAnyPackage("dev.colonnade", "dev.colonnade.spi")
                .and(
                    not(
                        belongToAnyOf(
                            GeneratedWorld.class,
                            World.class,
                            Prefabs.class,
                            Recording.class,
                            Difference.class,
                            SyncCheck.class))))
        .should()
        .dependOnClassesThat(
            resideInAPackage("dev.colonnade.internal..")
                .and(not(resideInAPackage("..internal.util"))))
        .check(RUNTIME);
  }

  @Test
  void utilitiesKnowNoOtherInternals() {
    noClasses()
        .that()
        .resideInAPackage("..internal.util")
        .should()
        .dependOnClassesThat(
            resideInAPackage("dev.colonnade.internal..")
                .and(not(resideInAPackage("..internal.util"))))
        .check(RUNTIME);
  }

  @ParameterizedTest
  @ValueSource(strings = {"..internal.storage.chunk", "..internal.storage.aggregate"})
  void onlyTheWorldKnowsALayout(String layout) {
    classes()
        .that()
        .resideInAPackage(layout)
        .should()
        .onlyHaveDependentClassesThat()
        .resideInAnyPackage(layout, "..internal.world")
        .check(RUNTIME);
  }

  @Test
  void onlyMutationsChangesTheStorage() {
    // The world's assembly makes the storage, and has it told of each new component.
    noClasses()
        .that(not(resideInAPackage("..internal.storage..")).and(not(type(Mutations.class))))
        .should()
        .accessTargetWhere(
            describe(
                "the target changes a storage",
                access ->
                    access.getTargetOwner().isAssignableTo(MutableStorage.class)
                        && CHANGES.contains(access.getName())))
        .check(RUNTIME);
    noClasses()
        .that(
            not(resideInAPackage("..internal.storage.."))
                .and(not(belongToAnyOf(Mutations.class, WorldParts.class))))
        .should()
        .dependOnClassesThat()
        .areAssignableTo(MutableStorage.class)
        .check(RUNTIME);
  }

  @Test
  void onlyTheComponentStateRestoresAnImage() {
    noClasses()
        .that(not(belongToAnyOf(ComponentState.class)))
        .should()
        .callMethod(StorageImage.class, "restore")
        .check(RUNTIME);
  }

  @Test
  void onlyTheAggregationLayoutKnowsGameObjects() {
    noClasses()
        .that(
            resideInAPackage("..internal..")
                .and(not(resideInAPackage("..internal.storage.aggregate"))))
        .or()
        .belongToAnyOf(Store.class, Run.class)
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(GameObject.class)
        .check(RUNTIME);
  }

  @Test
  void onlyTheBuilderReachesTheExecutor() {
    classes()
        .that()
        .resideInAPackage("..schedule.parallel")
        .should()
        .onlyHaveDependentClassesThat(
            resideInAPackage("..schedule.parallel").or(type(BaseWorldBuilder.class)))
        .check(RUNTIME);
  }

  @Test
  void onlyEntryPointsKnowAllThePartsOfAWorld() {
    classes()
        .that()
        .belongToAnyOf(WorldParts.class)
        .should()
        .onlyHaveDependentClassesThat(
            resideInAPackage("..internal.world")
                .or(
                    belongToAnyOf(
                        World.class,
                        Prefabs.class,
                        Recording.class,
                        Difference.class,
                        SyncCheck.class)))
        .check(RUNTIME);
  }

  @Test
  void nothingReflectsOnMembers() {
    noClasses()
        .should()
        .dependOnClassesThat(
            resideInAnyPackage("java.lang.reflect", "java.lang.invoke").and(not(type(Array.class))))
        .check(RUNTIME);
    noClasses()
        .should()
        .callMethodWhere(
            describe(
                "a member is looked up",
                call ->
                    call.getTargetOwner().isEquivalentTo(Class.class)
                        && call.getName()
                            .matches(
                                "get(Declared)?(Field|Method|Constructor|RecordComponent)s?|newInstance")))
        .check(RUNTIME);
  }

  @Test
  void nothingUsesUnsafeOrOtherInternalsOfTheJdk() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("sun..", "com.sun..", "jdk.internal..")
        .check(RUNTIME);
  }

  @Test
  void noStaticIsMutable() {
    fields().that().areStatic().should().beFinal().check(RUNTIME);
    noFields()
        .that()
        .areStatic()
        .should()
        .haveRawType(resideInAPackage("java.util.concurrent..").or(type(ThreadLocal.class)))
        .check(RUNTIME);
  }

  @Test
  void onlyTheJsonClassesNeedJackson() {
    noClasses()
        .that()
        .haveNameNotMatching(".*Json.*")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("com.fasterxml..")
        .check(RUNTIME);
  }

  @Test
  void onlyTheSystemEventsNeedFlightRecorder() {
    noClasses()
        .that()
        .haveNameNotMatching(".*\\.SystemEvents(\\$.*)?")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("jdk.jfr..")
        .check(RUNTIME);
  }
}
