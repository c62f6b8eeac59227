package shooter;

import java.util.Collection;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** TeaVM leaves out the resources on the class path that no policy names. */
public final class Assets implements ResourcesPolicy {
  @Override
  public String[] supplyResources(Collection<? extends String> classes) {
    return new String[] {"dev/colonnade/samples/shooter/prefabs.json"};
  }
}
