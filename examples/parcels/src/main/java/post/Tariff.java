package post;

import java.io.*;
import java.util.*;

/** What it costs to send a parcel. */
public class Tariff {
  private final Map<String, Integer> centsPerKilo = new TreeMap<>();

  public Tariff() throws IOException {
    try (var lines = new BufferedReader(new InputStreamReader(Tariff.class.getResourceAsStream("rates.txt")))) {
      for (String line; (line = lines.readLine()) != null; ) {
        String[] words = line.split(" ");
        centsPerKilo.put(words[0], Integer.parseInt(words[1]));
      }
    }
  }

  /** Each kilo that is begun counts. */
  public int cents(Parcel parcel) {
    Integer rate = centsPerKilo.get(parcel.getZone());
    if (rate == null) throw new IllegalArgumentException("no such zone: " + parcel.getZone());
    return (parcel.getGrams() + 999) / 1000 * rate;
  }

  public List<String> zones() {
    return new ArrayList<>(centsPerKilo.keySet());
  }

  public static void main(String[] args) throws IOException {
    Tariff tariff = new Tariff();
    for (String zone : tariff.zones()) {
      System.out.println(zone + ": " + tariff.cents(Parcel.newBuilder().setZone(zone).setGrams(1500).build()));
    }
  }
}
