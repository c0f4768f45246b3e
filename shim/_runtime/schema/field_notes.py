"""What the fields of the five documented classes mean. Java validates none of it, nor do we."""

_NOTES = {
    "DebugOptions": {
        "": "Tells the TensorFlow debugger (tfdbg) what to watch during one `Session.run`.",
        "debug_tensor_watch_opts": "The tensors to watch.",
        "global_step": "The caller's own step count. It labels what is published.",
        "reset_disk_byte_usage": "Zeroes the debugger's count of dumped bytes, which it checks "
        "against its disk limit. For callers that have deleted earlier dumps.",
    },
    "DebugTensorWatch": {
        "": "One watch: which output of which node, how to inspect it, and where to send it.",
        "node_name": "The node to watch. `*` means every node; there are no regular expressions.",
        "output_slot": "Which output of the node, counted from 0. -1 watches every output.",
        "debug_ops": "The ops that inspect the tensor, such as `DebugIdentity` or `DebugNanCount`.",
        "debug_urls": "Where results go: `file://` and a folder, `grpc://` and a server, or "
        "`memcbk://` and the key of a callback in the process. Each gets every result.",
        "tolerate_debug_op_creation_failures": "Carries on when a debug op cannot be made, "
        "for example because it does not take the tensor's type.",
    },
    "DebuggedDevice": {
        "": "A device on which watched ops or tensors were placed.",
        "device_name": "The device's full name, such as `/job:localhost/replica:0/task:0/cpu:0`.",
        "device_id": "The number by which other events of the dump refer to this device.",
    },
    "DebuggedGraph": {
        "": "A graph that the debugger has instrumented.",
        "graph_id": "The text by which other events of the dump refer to this graph.",
        "graph_name": "The graph's name, where it has one.",
        "instrumented_ops": "The names of the ops that are watched.",
        "original_graph_def": "A serialized `GraphDef`, as it was before debug ops were added.",
        "instrumented_graph_def": "A serialized `GraphDef`, with the debug ops.",
        "outer_context_id": "The `graph_id` of the graph that encloses this one, if any does.",
    },
    "SaverDef": {
        "": "Names the parts of a graph that save and restore its variables.",
        "filename_tensor_name": "The tensor to feed with the checkpoint's path.",
        "save_tensor_name": "The tensor to fetch in order to save.",
        "restore_op_name": "The op to run in order to restore.",
        "max_to_keep": "How many recent checkpoints stay on disk. 0 deletes nothing.",
        "sharded": "Writes one file for each device that holds variables.",
        "keep_checkpoint_every_n_hours": "Spares one checkpoint from deletion for each so many "
        "hours of training, on top of `max_to_keep`.",
        "version": "The checkpoint's file format. `V2` is the current one.",
    },
}

FIELD_NOTES = {
    f"tensorflow.{message}.{field}".rstrip("."): note
    for message, fields in _NOTES.items()
    for field, note in fields.items()
}
