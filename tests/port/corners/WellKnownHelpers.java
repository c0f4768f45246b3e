import com.google.protobuf.*;
import com.google.protobuf.util.*;
import org.tensorflow.proto.*;

public class WellKnownHelpers {
  public static void main(String[] args) throws Exception {
    Timestamp start = Timestamps.fromMillis(1), end = Timestamps.add(start, Durations.fromSeconds(2));
    System.out.println(Timestamps.toString(end) + Durations.toString(Timestamps.between(start, end)));
    System.out.println(FieldMaskUtil.toString(FieldMaskUtil.fromString("a,b")) + Structs.of("k", Values.of(1)));
    System.out.println(StringValue.of("a").getValue() + Int64Value.of(1).getValue() + BytesValue.of(ByteString.EMPTY));
    Any any = Any.pack(end);
    System.out.println(any.is(Timestamp.class) + " " + any.unpack(Timestamp.class).toBuilder().mergeFrom(start).getNanos());
    var file = DescriptorProtos.FileDescriptorProto.newBuilder().setName("a.proto").build();
    System.out.println(Descriptors.FileDescriptor.buildFrom(file, new Descriptors.FileDescriptor[0]).getName());
    System.out.println(DataType.forNumber(1) + " " + DataType.values().length + DataType.DT_BOOL.getValueDescriptor().getName());
  }
}
