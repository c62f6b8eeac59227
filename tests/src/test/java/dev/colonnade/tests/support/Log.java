package dev.colonnade.tests.support;

import dev.colonnade.annotations.Resource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Where systems and hooks note what they saw. */
@Resource(saved = false)
public final class Log {
  private List<Object> entries = new ArrayList<>();

  /** Adds the entries, in order. */
  public void add(Object... seen) {
    Collections.addAll(entries, seen);
  }

  /** Returns the entries and forgets them. */
  public List<Object> take() {
    List<Object> taken = entries;
    entries = new ArrayList<>();
    return taken;
  }
}
