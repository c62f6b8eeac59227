package dev.colonnade.teavm;

import java.util.List;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Has TeaVM compile a class of this package, named {@code Web…}, in the place of each original. */
public final class Substitutions implements SubstitutionPolicy {
  private static final List<String> ORIGINALS =
      List.of(
          "dev.colonnade.internal.util.Assertions",
          "dev.colonnade.internal.util.Decimals",
          "java.io.CharConversionException",
          "java.util.concurrent.atomic.AtomicReferenceArray",
          "java.util.concurrent.locks.ReentrantLock");

  @Override
  public void contribute(SubstitutionSink sink) {
    for (String original : ORIGINALS) {
      sink.selectClasses(original::equals)
          .replacePackage(
              original.substring(0, original.lastIndexOf('.')), getClass().getPackageName())
          .simpleNamePrefix("Web");
    }
  }
}
