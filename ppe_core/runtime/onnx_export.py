"""Writes a network as one ONNX file, whose metadata tells another runtime how to feed and read it."""

import io
import json
import warnings
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

import onnx
import torch

from ppe_core.detector import BODY_OVERLAP, HEAD_OVERLAP
from ppe_core.errors import InputError
from ppe_core.figures import MIN_BODY_SCORE, MIN_HEAD_SCORE, MIN_LONE_BODY_SCORE
from ppe_core.media.files import staged
from ppe_core.one_stage import COLUMNS, MIN_SCORE, OVERLAP
from ppe_core.regions import GREY
from ppe_core.runtime.backends import Role
from ppe_core.runtime.specs import MaskSpec, Spec, read_spec
from ppe_core.runtime.torch_network import TorchNetwork
from ppe_core.runtime.weights import PEER, PEER_SIZE, fingerprint
from ppe_core.search import STRIDE

OPSET = 17  # enough for every layer here, and old enough for older runtimes
LICENCE = {
    "licence": "AGPL-3.0-only",
    "notice": "Some photos that the shipped models were trained on are for non-commercial use or state no licence.",
}


class Signature(NamedTuple):
    """A graph's input and outputs, each with the names of its axes that vary."""

    inputs: dict[str, dict[int, str]]
    outputs: dict[str, dict[int, str]]


DETECTION = Signature({"image": {1: "height", 2: "width"}}, {"boxes": {1: "candidates"}, "scores": {1: "candidates"}})


def write_onnx(checkpoint: Path, target: Path) -> None:
    role = role_of(checkpoint)
    network = TorchNetwork(checkpoint, role, "cpu")
    if role == "classifier":
        signature, facts = _classifier(Spec.read(checkpoint))
    else:
        signature, facts = DETECTION, _detector(network, role)
    try:
        model = _trace(network, signature)
    except torch.onnx.OnnxExporterError as error:
        raise InputError(f"{checkpoint}: has a layer that cannot be written as ONNX") from error
    # Not the provenance: that of adapted weights names the user's site.
    metadata = {"role": role, **facts, "padding": GREY, "weights": fingerprint(checkpoint), **LICENCE}
    onnx.helper.set_model_props(model, {key: json.dumps(value) for key, value in metadata.items()})
    onnx.checker.check_model(model)
    with staged(target) as draft:
        draft.write_bytes(model.SerializeToString())


def role_of(checkpoint: Path) -> Role:
    if checkpoint.suffix == ".pt":
        return "one-stage" if fingerprint(checkpoint) == fingerprint(PEER) else "detector"
    return "classifier" if isinstance(read_spec(checkpoint), Spec) else "faces"


def _classifier(spec: Spec) -> tuple[Signature, dict[str, Any]]:
    batch = {0: "batch"}
    outputs = [*(f"{item.name}_probabilities" for item in spec.items), "attention"]
    items = [asdict(item) | {"region": item.region} for item in spec.items]
    facts = {"size": spec.size, "looseness": spec.looseness, "items": items}
    return Signature({"crops": batch}, dict.fromkeys(outputs, batch)), facts


def _detector(network: TorchNetwork, role: Role) -> dict[str, Any]:
    module = network.module
    facts = {"size": network.size, "stride": STRIDE, "takes_any_size": network.takes_any_size}
    if role == "faces":
        spec: MaskSpec = module.spec
        every_face = _group("face", range(len(spec.item.classes)), spec.min_score, HEAD_OVERLAP, "sum")
        return facts | {"classes": spec.item.classes, "groups": [every_face], "items": [asdict(spec.item)]}
    classes = [module.yolo.names[index].lower() for index in module.classes]
    groups = [_group("person", [0], MIN_BODY_SCORE, BODY_OVERLAP) | {"min_score_without_head": MIN_LONE_BODY_SCORE}]
    if role == "one-stage":
        facts["size"] = PEER_SIZE
        for item, columns in COLUMNS.items():
            groups.append(_group(item, columns.values(), MIN_SCORE, OVERLAP) | {"states": list(columns)})
    elif "head" in classes:
        groups.append(_group("head", [1], MIN_HEAD_SCORE, HEAD_OVERLAP))
    return facts | {"classes": classes, "groups": groups}


def _group(name: str, columns: Iterable[int], min_score: float, overlap: float, score: str = "max") -> dict[str, Any]:
    """Columns of `scores` whose boxes suppress one another."""
    return {"name": name, "columns": list(columns), "score": score, "min_score": min_score, "max_iou": overlap}


def _trace(network: TorchNetwork, signature: Signature) -> onnx.ModelProto:
    """With the tracing exporter. The newer one takes ten times as long, and records source paths in each node."""
    example, file = torch.zeros(1, network.size, network.size, 3, dtype=torch.uint8), io.BytesIO()
    with torch.no_grad(), warnings.catch_warnings(action="ignore"):  # the tracer warns of every shape that it reads
        results = network.module(example)
        torch.onnx.export(
            network.module,
            (example,),
            file,  # type: ignore[arg-type]
            dynamo=False,
            opset_version=OPSET,
            input_names=list(signature.inputs),
            output_names=list(signature.outputs),
            dynamic_axes=signature.inputs,
        )
    model = onnx.load_model_from_string(file.getvalue())
    # The tracer loses track of the outputs' fixed sizes, such as a box's four numbers.
    for output, result in zip(model.graph.output, results, strict=True):
        shape = [signature.outputs[output.name].get(axis, size) for axis, size in enumerate(result.shape)]
        output.type.CopyFrom(onnx.helper.make_tensor_type_proto(onnx.TensorProto.FLOAT, shape))
    return model
