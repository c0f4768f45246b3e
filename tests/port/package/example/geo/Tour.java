package example.geo;

import example.geo.routes.Route;

public class Tour {
  public static void main(String[] args) {
    Route route = new Route().addStop(3, 1).addStop(new Point(-2, 1)).addStop(3, 1);
    route.setRouteName("north");
    System.out.println(Angles.toRadians(450));
    System.out.println(route.eastings());
    System.out.println(route.rows().get("y1"));
    System.out.println(route.visitsTo("3/1"));
    System.out.print(route.asNode());
  }
}
