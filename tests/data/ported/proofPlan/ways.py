{
 "java.lang.String": [
  "string"
 ],
 "receiver of Kinds$Walker.visit(java.lang.String)": [
  "call Kinds$Walker.<init>() Kinds.Kinds.Walker of"
 ],
 "receiver of Kinds$Box.hold(java.lang.Object)": [
  "call Kinds$Box.<init>(java.lang.Object) Kinds.Kinds.Box of java.lang.String Kinds$Box.hold(java.lang.Object) Kinds.Kinds.Box.hold of java.lang.String"
 ],
 "int": [
  "int int"
 ],
 "Kinds$Point": [
  "call Kinds$Point.<init>(int) Kinds.Kinds.Point of int",
  "call Kinds$Point.<init>(java.lang.String) Kinds.Kinds.Point of java.lang.String"
 ],
 "receiver of Kinds$Point$Part.sum()": [
  "call Kinds$Point$Part.<init>(Kinds$Point,int) Kinds.Kinds.Point.Part of Kinds$Point int"
 ],
 "byte": [
  "byte byte"
 ],
 "short": [
  "short short"
 ],
 "char": [
  "char char"
 ],
 "float": [
  "float float"
 ],
 "java.lang.Long": [
  "long java.lang.Long"
 ],
 "java.lang.Character": [
  "char java.lang.Character"
 ],
 "java.lang.Object": [
  "int java.lang.Object",
  "long java.lang.Object",
  "double java.lang.Object",
  "string",
  "boolean",
  "shape Kinds$Colour",
  "short java.lang.Object"
 ],
 "Kinds$Colour": [
  "constant Kinds$Colour RED GREEN"
 ],
 "java.lang.Number": [
  "int java.lang.Object",
  "long java.lang.Object",
  "double java.lang.Object"
 ],
 "long[]": [
  "elements long[] long"
 ],
 "long": [
  "long long"
 ],
 "java.lang.String[]": [
  "elements java.lang.String[] java.lang.String"
 ],
 "float[][]": [
  "elements float[][] float[]"
 ],
 "float[]": [
  "elements float[] float"
 ],
 "java.util.Deque<java.lang.Long>": [
  "elements java.util.ArrayDeque java.lang.Long"
 ],
 "java.util.Stack<java.lang.String>": [
  "elements java.util.Stack java.lang.String"
 ],
 "java.util.SortedSet<java.lang.Integer>": [
  "elements java.util.TreeSet java.lang.Integer"
 ],
 "java.lang.Integer": [
  "int java.lang.Integer"
 ],
 "java.util.NavigableMap<java.lang.String,Kinds$Colour>": [
  "elements java.util.TreeMap java.lang.String Kinds$Colour"
 ],
 "java.lang.Iterable<java.lang.Double>": [
  "elements java.util.ArrayList java.lang.Double"
 ],
 "java.lang.Double": [
  "double java.lang.Double"
 ],
 "java.util.Optional<java.lang.String>": [
  "call java.util.Optional.empty() shim.java.util.Optional.empty of",
  "call java.util.Optional.of(java.lang.Object) shim.java.util.Optional.of of java.lang.String"
 ],
 "java.util.Iterator<java.lang.Integer>": [
  "call java.util.Collection.iterator() of source of java.util.Iterator<java.lang.Integer>"
 ],
 "source of java.util.Iterator<java.lang.Integer>": [
  "elements java.util.ArrayList java.lang.Integer"
 ],
 "java.util.stream.Stream<java.lang.String>": [
  "call java.util.Collection.stream() of source of java.util.stream.Stream<java.lang.String>"
 ],
 "source of java.util.stream.Stream<java.lang.String>": [
  "elements java.util.ArrayList java.lang.String"
 ],
 "java.util.Comparator<java.lang.String>": [
  "call java.util.Comparator.naturalOrder() shim.java.util.Comparator.naturalOrder of",
  "call java.util.Comparator.reverseOrder() shim.java.util.Comparator.reverseOrder of"
 ],
 "java.util.function.Function<java.lang.String,java.lang.Long>": [
  "function java.util.function.Function java.lang.Long"
 ],
 "java.util.function.IntPredicate": [
  "function java.util.function.IntPredicate boolean"
 ],
 "boolean": [
  "boolean boolean"
 ],
 "java.util.function.ToDoubleFunction<java.lang.String>": [
  "function java.util.function.ToDoubleFunction double"
 ],
 "double": [
  "double double"
 ],
 "java.util.function.LongSupplier": [
  "function java.util.function.LongSupplier long"
 ],
 "java.util.function.IntFunction<java.lang.String>": [
  "function java.util.function.IntFunction java.lang.String"
 ],
 "Kinds$Scorer": [
  "function Kinds$Scorer long"
 ],
 "java.util.function.Consumer<java.lang.String>": [
  "function java.util.function.Consumer"
 ],
 "java.util.function.ObjIntConsumer<java.lang.String>": [
  "function java.util.function.ObjIntConsumer"
 ],
 "Kinds$Visitor": [
  "call Kinds$Walker.<init>() Kinds.Kinds.Walker of",
  "function Kinds$Visitor"
 ],
 "java.io.InputStream": [
  "call java.io.ByteArrayInputStream.<init>(byte[]) shim.java.io.ByteArrayInputStream of bytes"
 ],
 "bytes": [
  "bytes"
 ],
 "java.io.DataInput": [
  "call java.io.DataInputStream.<init>(java.io.InputStream) shim.java.io.DataInputStream of java.io.InputStream"
 ],
 "java.io.BufferedReader": [
  "call java.io.BufferedReader.<init>(java.io.Reader) shim.java.io.BufferedReader of java.io.Reader"
 ],
 "java.io.Reader": [
  "call java.io.StringReader.<init>(java.lang.String) shim.java.io.StringReader of java.lang.String"
 ],
 "java.nio.ByteBuffer": [
  "call java.nio.ByteBuffer.wrap(byte[]) shim.java.nio.ByteBuffer.wrap of bytes"
 ],
 "com.google.protobuf.CodedInputStream": [
  "call com.google.protobuf.CodedInputStream.newInstance(byte[]) shim.com.google.protobuf.CodedInputStream.newInstance of bytes"
 ],
 "java.io.DataOutput": [
  "call java.io.DataOutputStream.<init>(java.io.OutputStream) shim.java.io.DataOutputStream of java.io.OutputStream"
 ],
 "java.io.OutputStream": [
  "call java.io.ByteArrayOutputStream.<init>() shim.java.io.ByteArrayOutputStream of"
 ],
 "java.io.PrintStream": [
  "call java.io.PrintStream.<init>(java.io.OutputStream) shim.java.io.PrintStream of java.io.OutputStream"
 ],
 "java.lang.Appendable": [
  "call java.lang.StringBuilder.<init>(java.lang.String) shim.java.lang.StringBuilder of java.lang.String"
 ],
 "java.io.PrintWriter": [
  "call java.io.PrintWriter.<init>(java.io.Writer) shim.java.io.PrintWriter of java.io.Writer"
 ],
 "java.io.Writer": [
  "call java.io.StringWriter.<init>() shim.java.io.StringWriter of"
 ],
 "java.time.Instant": [
  "call java.time.Instant.ofEpochMilli(long) shim.java.time.Instant.ofEpochMilli of long"
 ],
 "java.time.Duration": [
  "call java.time.Duration.ofMillis(long) shim.java.time.Duration.ofMillis of long"
 ],
 "java.math.BigInteger": [
  "call java.math.BigInteger.valueOf(long) shim.java.math.BigInteger.valueOf of long"
 ],
 "java.math.BigDecimal": [
  "call java.math.BigDecimal.valueOf(double) shim.java.math.BigDecimal.valueOf of double"
 ],
 "java.util.BitSet": [
  "call java.util.BitSet.valueOf(byte[]) shim.java.util.BitSet.valueOf of bytes"
 ],
 "java.util.UUID": [
  "call java.util.UUID.<init>(long,long) shim.java.util.UUID of long long"
 ],
 "java.util.Date": [
  "call java.util.Date.<init>(long) shim.java.util.Date of long"
 ],
 "java.util.Random": [
  "call java.util.Random.<init>(long) shim.java.util.Random of long"
 ],
 "java.util.concurrent.atomic.AtomicInteger": [
  "call java.util.concurrent.atomic.AtomicInteger.<init>(int) shim.java.util.concurrent.atomic.AtomicInteger of int"
 ],
 "java.time.LocalDate": [
  "call java.time.LocalDate.ofEpochDay(long) shim.java.time.LocalDate.ofEpochDay of long"
 ],
 "java.nio.charset.Charset": [
  "constant java.nio.charset.StandardCharsets UTF_8 ISO_8859_1"
 ],
 "java.nio.ByteOrder": [
  "constant java.nio.ByteOrder BIG_ENDIAN LITTLE_ENDIAN"
 ],
 "org.tensorflow.proto.DataType": [
  "constant org.tensorflow.proto.DataType DT_INVALID DT_FLOAT DT_DOUBLE DT_INT32 DT_UINT8 DT_INT16 DT_INT8 DT_STRING DT_COMPLEX64 DT_INT64 DT_BOOL DT_QINT8 DT_QUINT8 DT_QINT32 DT_BFLOAT16 DT_QINT16 DT_QUINT16 DT_UINT16 DT_COMPLEX128 DT_HALF DT_RESOURCE DT_VARIANT DT_UINT32 DT_UINT64 DT_FLOAT8_E5M2 DT_FLOAT8_E4M3FN DT_INT4 DT_UINT4 DT_FLOAT_REF DT_DOUBLE_REF DT_INT32_REF DT_UINT8_REF DT_INT16_REF DT_INT8_REF DT_STRING_REF DT_COMPLEX64_REF DT_INT64_REF DT_BOOL_REF DT_QINT8_REF DT_QUINT8_REF DT_QINT32_REF DT_BFLOAT16_REF DT_QINT16_REF DT_QUINT16_REF DT_UINT16_REF DT_COMPLEX128_REF DT_HALF_REF DT_RESOURCE_REF DT_VARIANT_REF DT_UINT32_REF DT_UINT64_REF DT_FLOAT8_E5M2_REF DT_FLOAT8_E4M3FN_REF DT_INT4_REF DT_UINT4_REF UNRECOGNIZED"
 ],
 "java.lang.Exception": [
  "call java.lang.RuntimeException.<init>(java.lang.String) shim.java.lang.RuntimeException of java.lang.String"
 ],
 "java.lang.Throwable": [
  "call java.io.IOException.<init>(java.lang.String) shim.java.io.IOException of java.lang.String"
 ],
 "com.google.protobuf.Message": [
  "message org.tensorflow.proto.NodeDef"
 ],
 "org.tensorflow.proto.NodeDefOrBuilder": [
  "message org.tensorflow.proto.NodeDef"
 ],
 "com.google.protobuf.ByteString": [
  "call com.google.protobuf.ByteString.copyFrom(byte[]) shim.com.google.protobuf.ByteString.copyFrom of bytes"
 ],
 "com.google.protobuf.Descriptors$Descriptor": [
  "call com.google.protobuf.MessageOrBuilder.getDescriptorForType() of a message"
 ],
 "a message": [
  "message org.tensorflow.proto.NodeDef"
 ],
 "com.google.protobuf.ExtensionRegistry": [
  "call com.google.protobuf.ExtensionRegistry.newInstance() shim.com.google.protobuf.ExtensionRegistry.newInstance of"
 ],
 "com.google.protobuf.Descriptors$FieldDescriptor": [
  "call com.google.protobuf.Descriptors$Descriptor.findFieldByNumber(int) of com.google.protobuf.Descriptors$Descriptor int"
 ],
 "com.google.protobuf.UnknownFieldSet": [
  "call com.google.protobuf.UnknownFieldSet.parseFrom(byte[]) shim.com.google.protobuf.UnknownFieldSet.parseFrom of bytes"
 ],
 "org.tensorflow.proto.NodeDef$Builder": [
  "call com.google.protobuf.MessageLite.toBuilder() of org.tensorflow.proto.NodeDef"
 ],
 "org.tensorflow.proto.NodeDef": [
  "message org.tensorflow.proto.NodeDef"
 ],
 "java.nio.file.Path": [
  "call java.io.File.toPath() of java.io.File"
 ],
 "java.io.File": [
  "call java.io.File.<init>(java.lang.String) shim.java.io.File of path"
 ],
 "path": [
  "string path"
 ],
 "Kinds$Box<java.lang.Integer>": [
  "call Kinds$Box.<init>(java.lang.Object) Kinds.Kinds.Box of java.lang.Integer Kinds$Box.hold(java.lang.Object) Kinds.Kinds.Box.hold of java.lang.Integer"
 ],
 "Kinds$Point$Part": [
  "call Kinds$Point$Part.<init>(Kinds$Point,int) Kinds.Kinds.Point.Part of Kinds$Point int"
 ],
 "receiver of Kinds$Counting.next()": [
  "call Kinds$Counting.<init>() Kinds.Kinds.Counting of Kinds$Counting.next() Kinds.Kinds.Counting.next of"
 ],
 "Kinds$Late": [
  "constant Kinds$Late ONLY"
 ],
 "com.google.protobuf.AbstractMessage": [
  "message org.tensorflow.proto.NodeDef"
 ],
 "Kinds$Source": [
  "call Kinds$Counting.<init>() Kinds.Kinds.Counting of Kinds$Counting.next() Kinds.Kinds.Counting.next of"
 ],
 "int[]": [
  "elements int[] int"
 ],
 "java.util.Scanner": []
}