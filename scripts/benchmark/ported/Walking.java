import java.util.*;
import org.tensorflow.proto.*;

/** Reads delta-coded columns out of messages, as a reader of map data does. */
public class Walking {
  static byte[] input() {
    Features.Builder features = Features.newBuilder();
    for (String name : List.of("id", "lat", "lon")) {
      Int64List.Builder column = Int64List.newBuilder();
      for (int i = 0; i < 2000; i++) column.addValue((i * 7919L + name.length()) % 601 - 300);
      features.putFeature(name, Feature.newBuilder().setInt64List(column).build());
    }
    return Example.newBuilder().setFeatures(features).build().toByteArray();
  }

  static long walk(Example block) {
    Features features = block.getFeatures();
    Int64List ids = features.getFeatureOrThrow("id").getInt64List();
    Int64List lats = features.getFeatureOrThrow("lat").getInt64List();
    List<Long> lons = features.getFeatureOrThrow("lon").getInt64List().getValueList();
    long id = 0, lat = 0, lon = 0, inside = 0;
    for (int i = 0; i < ids.getValueCount(); i++) {
      id += ids.getValue(i);
      lat += lats.getValue(i);
      lon += lons.get(i);
      if (lat * 100 > lon) inside += id;
    }
    return inside;
  }

  public static void main(String[] args) throws Exception {
    byte[] data = input();
    long start = System.nanoTime(), total = 0;
    for (int round = 0; round < 200; round++) total += walk(Example.parseFrom(data));
    System.out.println(total);
    System.err.println(System.nanoTime() - start);
  }
}
