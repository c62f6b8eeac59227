package dev.colonnade.processor;

import com.google.auto.service.AutoService;
import dev.colonnade.processor.read.Dialects;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedOptions;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Writes the storage, loops and schedules of a Colonnade program. Put it on the processor path. */
@AutoService(Processor.class)
@SupportedAnnotationTypes({
  "dev.colonnade.annotations.*",
  "dev.colonnade.spi.ChunkedOnly",
  "dev.colonnade.spi.ReadsKotlin",
  "dev.colonnade.spi.SystemOrder"
})
@SupportedOptions({Baseline.OPTION, Dialects.OPTION})
public final class ColonnadeProcessor extends AbstractProcessor {
  private @Nullable Pipeline pipeline;

  /** The compiler calls this. */
  public ColonnadeProcessor() {}

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  // These annotations mean nothing to other processors, and -Xlint objects if none claims them.
  @SuppressWarnings("DoNotClaimAnnotations")
  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (pipeline == null) {
      pipeline = new Pipeline(processingEnv);
    }
    if (round.processingOver()) {
      pipeline.finish(round.errorRaised());
    } else {
      pipeline.round(ElementFilter.typesIn(round.getRootElements()));
    }
    return true;
  }
}
