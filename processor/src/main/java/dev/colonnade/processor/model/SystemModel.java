package dev.colonnade.processor.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One system.
 *
 * @param mainThread whether the method itself is marked {@code @MainThread}
 * @param interval the seconds of its {@code @Every}
 * @param pauses whether that timer stops while the system may not run
 * @param condition the method that its {@code @RunIf} names
 */
public record SystemModel(
    Kind kind,
    Signature signature,
    Filters filters,
    boolean parallel,
    boolean mainThread,
    boolean parentsFirst,
    @Nullable Double interval,
    boolean pauses,
    @Nullable Signature condition) {
  /** How often it is called. The names are those of the runtime's {@code SystemKind}. */
  public enum Kind {
    FOR_EACH,
    FOR_EACH_CHUNK,
    ONCE
  }

  /** The methods that running it calls. */
  public List<Signature> calls() {
    return condition == null ? List.of(signature) : List.of(condition, signature);
  }

  /** The entities that it can visit. */
  public Match match() {
    return Match.of(signature, filters);
  }

  /** Whether the runtime hands it chosen entities, and not whole chunks. */
  public boolean visitsLocations() {
    return parentsFirst
        || !signature.bindings(Binding.OfParent.class).isEmpty()
        || !filters.read().isEmpty()
        || filters.with().stream().anyMatch(ComponentModel::sparse)
        || signature.components().stream()
            .anyMatch(use -> use.fromParent() || (use.component().sparse() && !use.optional()));
  }
}
