package dev.colonnade.processor.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.RowModel;
import dev.colonnade.processor.model.Target;
import dev.colonnade.processor.plan.Fingerprint;
import java.util.function.Consumer;

/**
 * Writes the companion of a {@code @Row}, which makes its rows on both layouts. An interface gets a
 * cursor for each layout, and a record for the rows that may be kept.
 */
final class RowWriter {
  private final RowModel row;
  private final Members members;
  private final Call call;
  private final ClassName reader;

  // Gives the loops the names that the cursor's methods use.
  private final QueryFrame names;

  private RowWriter(RowModel row) {
    this.row = row;
    members = new Members(row.type(), "terms", row.constants());
    call = Call.of(row.type(), row.signature(), members);
    members.addCode(TermsCode.filters(members.source(), row.filters()));
    reader = row.companion().nestedClass(row.type().simpleName() + "_Reader");
    names = new QueryFrame(members);
  }

  static TypeSpec write(RowModel row, Target target) {
    RowWriter writer = new RowWriter(row);
    CodeBlock type =
        CodeBlock.of(
            "new $T($L, $T.class, $L, $T::new, /* chunkedOnly= */ $L)",
            Spi.ROW_TYPE,
            Api.VERSION,
            row.type(),
            fingerprint(row),
            writer.reader,
            target == Target.CHUNKED_ONLY);
    return Specs.companion(row.companion(), row.type(), target)
        .alwaysQualify(row.memberTypes().toArray(String[]::new))
        .alwaysQualify(row.constants().toArray(String[]::new))
        .addField(Specs.typeConstant(Spi.ROW_TYPE, type))
        .addMethod(Specs.privateConstructor())
        .addType(writer.reader(target))
        .build();
  }

  /** A fingerprint as a literal. */
  static CodeBlock fingerprint(RowModel row) {
    return CodeBlock.of("0x$LL", Long.toHexString(Fingerprint.of(row)));
  }

  private TypeSpec reader(Target target) {
    ClassName kept = row.isInterface() ? nested("Copy") : row.type();
    TypeSpec.Builder type =
        TypeSpec.classBuilder(reader)
            .addModifiers(PRIVATE, STATIC, FINAL)
            .addSuperinterface(Spi.ROW_READER);
    members
        .addTo(type, Spi.TERMS)
        .addMethod(new QueryFrame(members).fromChunk(call, kept))
        .addMethod(forEach())
        .addMethod(iterator());
    if (row.isInterface()) {
      type.addType(copy()).addType(chunkCursor());
    }
    if (target == Target.BOTH_LAYOUTS) {
      type.addMethod(new ObjectFrame(members, false).fromObject(call, kept));
      if (row.isInterface()) {
        type.addMethod(cursorAt()).addType(objectCursor());
      }
    }
    return type.build();
  }

  private MethodSpec forEach() {
    String from = names.newName("from");
    String to = names.newName("to");
    String action = names.newName("action");
    CodeBlock current =
        CodeBlock.of("fromChunk($N, $N, $N)", names.matches, names.chunk, names.row);
    if (row.isInterface()) {
      String cursor =
          names.local(
              names.setUp,
              nested("Cursor"),
              "cursor",
              "new $T($N, $N, -1)",
              nested("Cursor"),
              names.matches,
              names.chunk);
      CodeBlock position =
          row.constants().contains("row")
              ? CodeBlock.of("(($T) $N).row", Spi.ROW_CURSOR, cursor)
              : CodeBlock.of("$N.row", cursor);
      names.fetch.addStatement("$L = $N", position, names.row);
      names.release.addStatement("$L = -1", position);
      current = CodeBlock.of("$N", cursor);
    }
    CodeBlock visit =
        CodeBlock.builder()
            .addStatement("$N.accept($L)", action, current)
            .addStatement("$N.checkUnchanged()", names.matches)
            .build();
    return Specs.override("forEach", TypeName.VOID)
        .addParameter(Spi.MATCHES, names.matches)
        .addParameter(int.class, names.chunk)
        .addParameter(int.class, from)
        .addParameter(int.class, to)
        .addParameter(ParameterizedTypeName.get(Consumer.class, Object.class), action)
        .addCode(names.loop(names.row, from, to, visit))
        .build();
  }

  /** A subclass for each row type lets the JIT inline the making of a row into the user's loop. */
  private MethodSpec iterator() {
    TypeName type = ParameterizedTypeName.get(Spi.ROW_ITERATOR, ClassName.OBJECT);
    TypeSpec.Builder iterator =
        TypeSpec.anonymousClassBuilder("$N", names.matches).superclass(type);
    if (row.isInterface()) {
      iterator.addMethod(
          Specs.override("at", ClassName.OBJECT)
              .addParameter(int.class, "location")
              .addStatement(
                  "return new $1T($2N, $3T.chunkOf(location), $3T.rowOf(location))",
                  nested("Cursor"),
                  names.matches,
                  Spi.STORE)
              .build());
    } else {
      new IteratorFrame(members).addTo(iterator, call, row.type());
    }
    return Specs.override("iterator", type)
        .addParameter(Spi.MATCHES, names.matches)
        .addCode("return $L;\n", iterator.build())
        .build();
  }

  private MethodSpec cursorAt() {
    return Specs.override("cursorAt", ClassName.OBJECT)
        .addParameter(Spi.GAME_OBJECT, "object")
        .addStatement("return new $T(object)", nested("ObjectCursor"))
        .build();
  }

  private TypeSpec copy() {
    MethodSpec.Builder fields = MethodSpec.constructorBuilder();
    row.signature().parameters().forEach(field -> fields.addParameter(field.type(), field.name()));
    return TypeSpec.recordBuilder(nested("Copy"))
        .addModifiers(PRIVATE)
        .recordConstructor(fields.build())
        .addSuperinterface(row.type())
        .build();
  }

  private TypeSpec chunkCursor() {
    return cursor("Cursor")
        .addField(Spi.MATCHES, names.matches, PRIVATE, FINAL)
        .addField(int.class, names.chunk, PRIVATE, FINAL)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addParameter(Spi.MATCHES, names.matches)
                .addParameter(int.class, names.chunk)
                .addParameter(int.class, names.row)
                .addStatement("super($N)", names.row)
                .addStatement("this.$1N = $1N", names.matches)
                .addStatement("this.$1N = $1N", names.chunk)
                .build())
        .addMethods(call.gettersIn(() -> QueryFrame.inCursor(members)))
        .build();
  }

  private TypeSpec objectCursor() {
    String object = new ObjectFrame(members, false).object;
    return cursor("ObjectCursor")
        .addField(Spi.GAME_OBJECT, object, PRIVATE, FINAL)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addParameter(Spi.GAME_OBJECT, object)
                .addStatement("super(0)")
                .addStatement("this.$1N = $1N", object)
                .build())
        .addMethods(call.gettersIn(() -> ObjectFrame.inCursor(members)))
        .build();
  }

  private TypeSpec.Builder cursor(String role) {
    return TypeSpec.classBuilder(nested(role))
        .addModifiers(PRIVATE, FINAL)
        .superclass(Spi.ROW_CURSOR)
        .addSuperinterface(row.type());
  }

  private ClassName nested(String role) {
    return reader.nestedClass(row.type().simpleName() + "_" + role);
  }
}
