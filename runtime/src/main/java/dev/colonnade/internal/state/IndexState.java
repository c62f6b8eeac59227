package dev.colonnade.internal.state;

import dev.colonnade.internal.index.Indexes;
import dev.colonnade.internal.mutation.AccessGuard;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The indexes. They follow from the components, so a snapshot holds nothing of them. */
public record IndexState(Indexes indexes, AccessGuard guard) implements State<Indexes> {
  @Override
  public Supplier<Indexes> prepareCapture(@Nullable Indexes reuse) {
    return () -> indexes;
  }

  @Override
  public Runnable prepareRestore(Indexes image) {
    return indexes::changingEverything;
  }

  @Override
  public void clear() {
    indexes.changingEverything();
  }

  @Override
  public void trim() {
    indexes.trim(guard.isStepping());
  }

  @Override
  public long bytes() {
    return indexes.bytes();
  }
}
