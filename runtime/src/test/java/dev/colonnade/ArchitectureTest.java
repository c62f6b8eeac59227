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

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.colonnade.spi.GeneratedWorld;
import java.lang.reflect.Array;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The layering of the runtime's packages, and what the runtime does without. */
final class ArchitectureTest {
  private static final JavaClasses RUNTIME =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.colonnade");

  @Test
  void internalPackagesAreFreeOfCycles() {
    slices().matching("dev.colonnade.internal.(**)").should().beFreeOfCycles().check(RUNTIME);
  }

  @Test
  void onlyEntryPointsReachIntoTheInternals() {
    noClasses()
        .that(
            resideInAnyPackage("dev.colonnade", "dev.colonnade.spi")
                .and(not(belongToAnyOf(GeneratedWorld.class, Prefabs.class, Recording.class))))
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
