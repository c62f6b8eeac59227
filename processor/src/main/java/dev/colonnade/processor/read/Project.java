package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.Filer;
import javax.tools.StandardLocation;

/**
 * The types that a clean build would compile. An IDE passes only those that changed, and leaves the
 * class files of the rest in the output folder, which tells them from those of libraries.
 */
public final class Project {
  private final Filer filer;
  private final boolean isOnDisk;
  private final Set<ClassName> compiled = new HashSet<>();
  private final Map<ClassName, Boolean> inOutput = new HashMap<>();

  /**
   * Starts with no type. The output is searched only if it {@code isOnDisk}, because a file manager
   * that works in memory may create each file that it is asked for.
   */
  public Project(Filer filer, boolean isOnDisk) {
    this.filer = filer;
    this.isOnDisk = isOnDisk;
  }

  /** Notes a top-level type that the compiler was given. */
  public void addCompiled(ClassName type) {
    compiled.add(type);
  }

  /** Whether the compiler was given the type. */
  public boolean isCompiled(ClassName type) {
    return compiled.contains(type.topLevelClassName());
  }

  /** Whether the type is compiled now, or was compiled earlier into the same folder. */
  public boolean contains(ClassName type) {
    return isCompiled(type) || (isOnDisk && inOutput.computeIfAbsent(type, this::hasClassFile));
  }

  private boolean hasClassFile(ClassName type) {
    String file = String.join("$", type.simpleNames()) + ".class";
    try {
      filer
          .getResource(StandardLocation.CLASS_OUTPUT, type.packageName(), file)
          .openInputStream()
          .close();
      return true;
    } catch (IOException absent) {
      return false;
    }
  }
}
