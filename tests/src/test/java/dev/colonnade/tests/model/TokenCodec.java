package dev.colonnade.tests.model;

import dev.colonnade.Codec;
import dev.colonnade.tests.model.Components.Token;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads back the very token that it wrote, so that the model can go on comparing by identity. */
final class TokenCodec implements Codec<Token> {
  private final List<Token> written = new ArrayList<>();

  @Override
  public void write(Token token, DataOutput out) throws IOException {
    if (!written.contains(token)) {
      written.add(token);
    }
    out.writeInt(written.indexOf(token));
  }

  @Override
  public Token read(DataInput in) throws IOException {
    return written.get(in.readInt());
  }
}
