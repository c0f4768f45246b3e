package example.geo.routes;

import example.geo.Point;
import java.io.Serializable;
import java.util.*;
import java.util.stream.Collectors;
import org.tensorflow.proto.NodeDef;

public class Route implements Iterable<Point>, Serializable {
  private static final long serialVersionUID = 1L;
  private final List<Point> stops = new ArrayList<>();
  private final Map<String, Integer> visits = new HashMap<>();
  private String routeName;

  public Route() { this("none"); }

  public Route(String routeName) { this.routeName = routeName; }

  public String getRouteName() { return routeName; }

  public void setRouteName(String routeName) { this.routeName = routeName; }

  public Route addStop(Point stop) {
    stops.add(stop);
    visits.merge(stop.toString(), 1, Integer::sum);
    return this;
  }

  public Route addStop(int x, int y) { return addStop(new Point(x, y)); }

  public int visitsTo(String id) {
    if (id == null || id.length() == 0) return 0;
    return visits.getOrDefault(id, 0);
  }

  public List<Integer> eastings() {
    return stops.stream().filter(p -> p.getX() > 0).map(p -> p.getX()).collect(Collectors.toList());
  }

  /** Its order is that of Java's table. */
  public Map<String, Set<Integer>> rows() {
    Map<String, Set<Integer>> rows = new HashMap<>();
    for (Point stop : stops) rows.computeIfAbsent("y" + stop.getY(), k -> new TreeSet<>()).add(stop.getX());
    for (Map.Entry<String, Set<Integer>> row : rows.entrySet()) System.err.println(row.getKey() + row.getValue());
    return rows;
  }

  public static <T extends Point> T first(List<T> points) { return points.get(0); }

  public NodeDef asNode() { return NodeDef.newBuilder().setName(routeName).build(); }

  @Override
  public Iterator<Point> iterator() { return List.copyOf(stops).iterator(); }

  public static final class Loop extends Route {
    public static Route around(Object centre) {
      return centre instanceof String ? new Route((String) centre) : new Route.Loop();
    }
  }
}
