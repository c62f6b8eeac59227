package json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static survey.Survey.print;

import dev.colonnade.*;
import java.io.*;
import survey.*;
import survey.Realm.*;

/** Uses JSON and prefabs. It must print the same on every platform. */
public final class JsonSurvey {
  private static final String PREFABS =
      """
      { // A comment, and a trailing comma.
        "unit": { "components": { "Position": [0.1, 16777217.0000000001], "Rank": { "level": 3, "name": "\u017eebro" }, } },
        "far": { "components": { "Sight": [3.4028235677973366e38] } },
        "guard": { "extends": "unit", "components": { "Target": { "unit": "@dog" } },
                   "children": { "dog": { "extends": "unit" } } } }
      """;

  public static void main(String[] arguments) {
    Realm realm = Survey.populate(ChunkedRealm.builder());
    Realm other = AggregatedRealm.create();
    Prefabs prefabs = Prefabs.load(realm, stream(PREFABS), "units.json");
    prefabs.spawn("guard");
    prefabs.spawn("far");
    print("prefab", realm.checksum());

    // Numbers of every size must survive being written as text.
    realm.spawnEach(
        3000,
        i ->
            new Object[] {
              new Scalars(false, (byte) 0, (short) 0, 'a', 0, bits(i),
                  Float.intBitsToFloat((int) (bits(i) >> 32) & ~(1 << 23)),
                  Double.longBitsToDouble(bits(i) & ~(1L << 52)),
                  "", Side.NORTH, null, i, null)
            });
    ByteArrayOutputStream json = new ByteArrayOutputStream();
    realm.saveJson(json);
    other.loadJson(new ByteArrayInputStream(json.toByteArray()));
    print("differences", Difference.between(realm, other).size());
    print("loaded", other.checksum());
    try {
      Prefabs.load(realm, stream(PREFABS.replace("\"Rank\"", "\"Rnak\"")), "units.json");
    } catch (LoadException e) {
      print("refused", e.getMessage());
    }
    try {
      Prefabs.load(realm, stream("{ \"unit\": [ }"), "units.json");
    } catch (LoadException e) {
      print("malformed", e.getMessage());
    }
  }

  /** Zero, negative zero, and then bits all over the range. */
  private static long bits(int i) {
    return i < 2 ? (long) i << 63 : i * 0x9E3779B97F4A7C15L;
  }

  private static InputStream stream(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }
}
