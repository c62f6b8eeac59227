package dev.colonnade.processor;

import com.palantir.javapoet.ClassName;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Finds where sources name a type that does not exist. It is the only class that needs javac's
 * public tree API, and is not loaded unless a world lacks its aggregation layout.
 */
final class TypeUses {
  private final Trees trees;
  private final Set<CompilationUnitTree> files = new LinkedHashSet<>();

  /** Throws {@code IllegalArgumentException} unless the environment is javac's own. */
  TypeUses(ProcessingEnvironment environment, List<ClassName> topLevelTypes) {
    trees = Trees.instance(environment);
    for (ClassName name : topLevelTypes) {
      TypeElement type = environment.getElementUtils().getTypeElement(name.canonicalName());
      TreePath path = type == null ? null : trees.getPath(type);
      if (path != null) {
        files.add(path.getCompilationUnit());
      }
    }
  }

  /** An action that reports the first use in each file that has one. */
  List<Runnable> errorsFor(ClassName type, String text) {
    List<Runnable> errors = new ArrayList<>();
    for (CompilationUnitTree file : files) {
      Tree use = new Finder(type).firstUseIn(file);
      if (use != null) {
        errors.add(() -> trees.printMessage(Diagnostic.Kind.ERROR, text, use, file));
      }
    }
    return errors;
  }

  /** Names are not resolved yet, so a simple one counts only if it can mean nothing else. */
  private static final class Finder extends TreeScanner<@Nullable Void, @Nullable Void> {
    private final ClassName type;
    private @Nullable Tree qualified;
    private @Nullable Tree simple;
    private boolean hidden;

    Finder(ClassName type) {
      this.type = type;
    }

    @Nullable Tree firstUseIn(CompilationUnitTree file) {
      scan(file, null);
      boolean inScope =
          Objects.toString(file.getPackageName(), "").equals(type.packageName())
              || file.getImports().stream()
                  .map(ImportTree::getQualifiedIdentifier)
                  .anyMatch(name -> name.toString().equals(type.packageName() + ".*"));
      return qualified == null && inScope && !hidden ? simple : qualified;
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree name, @Nullable Void unused) {
      if (qualified == null
          && name.getIdentifier().contentEquals(type.simpleName())
          && name.toString().equals(type.canonicalName())) {
        qualified = name;
      }
      return super.visitMemberSelect(name, null);
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree name, @Nullable Void unused) {
      if (simple == null && name.getName().contentEquals(type.simpleName())) {
        simple = name;
      }
      return null;
    }

    @Override
    public @Nullable Void visitImport(ImportTree line, @Nullable Void unused) {
      hidden |= line.getQualifiedIdentifier().toString().endsWith("." + type.simpleName());
      return super.visitImport(line, null);
    }

    @Override
    public @Nullable Void visitClass(ClassTree declared, @Nullable Void unused) {
      hidden |= declared.getSimpleName().contentEquals(type.simpleName());
      return super.visitClass(declared, null);
    }

    @Override
    public @Nullable Void visitVariable(VariableTree declared, @Nullable Void unused) {
      hidden |= declared.getName().contentEquals(type.simpleName());
      return super.visitVariable(declared, null);
    }
  }
}
