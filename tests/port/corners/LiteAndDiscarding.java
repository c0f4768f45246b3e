import com.google.protobuf.*;
import org.tensorflow.proto.*;

public class LiteAndDiscarding {
  public static void main(String[] args) throws Exception {
    byte[] data = {10, 6, 10, 1, 97, -8, 7, 1, -8, 7, 2};
    MessageLite lite = GraphDef.parseFrom(data);
    System.out.println(lite.getParserForType().parseFrom(data).getSerializedSize());
    System.out.println(lite.newBuilderForType().mergeFrom(lite).mergeFrom(data).build().getSerializedSize());
    System.out.println(lite.toBuilder().clone().clear().build().getSerializedSize());
    System.out.println(DiscardUnknownFieldsParser.wrap(GraphDef.parser()).parseFrom(data));
  }
}
