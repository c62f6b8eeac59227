package rules;

import dev.colonnade.annotations.Resource;
import java.util.ArrayList;
import java.util.List;

@Resource(saved = false)
public final class Journal {
  public final List<String> lines = new ArrayList<>();

  public Journal() {}
}
