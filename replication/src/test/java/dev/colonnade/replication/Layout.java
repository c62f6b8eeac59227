package dev.colonnade.replication;

import dev.colonnade.Codec;
import dev.colonnade.Entity;
import dev.colonnade.replication.Realm.Ink;
import dev.colonnade.replication.Realm.Seal;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/** Makes realms. */
enum Layout {
  CHUNKED,
  AGGREGATED;

  /** A server's layout and a client's. */
  static Stream<Arguments> pairs() {
    return Stream.of(values())
        .flatMap(server -> Stream.of(values()).map(client -> Arguments.of(server, client)));
  }

  Realm create() {
    Realm realm =
        (this == CHUNKED ? ChunkedRealm.builder() : AggregatedRealm.builder())
            .codec(Ink.class, new InkCodec())
            .codec(Seal.class, new SealCodec())
            .build();
    realm.setResource(new Realm.Log());
    return realm;
  }

  private static final class InkCodec implements Codec<Ink> {
    @Override
    public void write(Ink ink, DataOutput out) throws IOException {
      out.writeInt(ink.shade());
    }

    @Override
    public Ink read(DataInput in) throws IOException {
      return new Ink(in.readInt());
    }
  }

  private static final class SealCodec implements Codec<Seal> {
    @Override
    public void write(Seal seal, DataOutput out) throws IOException {
      out.writeLong(seal.signer().id());
    }

    @Override
    public Seal read(DataInput in) throws IOException {
      return new Seal(new Entity(in.readLong()));
    }
  }
}
