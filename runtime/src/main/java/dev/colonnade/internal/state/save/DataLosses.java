package dev.colonnade.internal.state.save;

import dev.colonnade.LoadException.Reason;
import dev.colonnade.internal.state.save.model.Refusal;
import java.util.LinkedHashSet;
import java.util.Set;

/** Lists what a file holds that the program has no place for. */
public final class DataLosses {
  private static final int MAX_LISTED = 100;

  private final Set<String> losses = new LinkedHashSet<>();

  public void add(String loss) {
    losses.add(loss);
  }

  /** Refuses the file if anything would be lost, ending the message with {@code fix}. */
  public void refuseAny(String fix) {
    if (losses.isEmpty()) {
      return;
    }
    StringBuilder message = new StringBuilder("It would lose data:\n");
    losses.stream()
        .limit(MAX_LISTED)
        .forEach(loss -> message.append("  - ").append(loss).append('\n'));
    if (losses.size() > MAX_LISTED) {
      message.append("  - and ").append(losses.size() - MAX_LISTED).append(" more\n");
    }
    throw new Refusal(Reason.DATA_LOSS, message.append(fix).toString());
  }
}
