"""Turns a chat model's published weights into the small GGUF file that the runtime reads."""

import json
from pathlib import Path
from typing import Any

from whilst.errors import WhilstError
from whilst.progress import Progress

SOURCES = ("config.json", "tokenizer.json", "tokenizer_config.json", "chat_template.jinja", "model*.safetensors")
"""The files that are read."""
_TOKENIZERS = {"granite": "refact", "llama": "smollm", "smollm3": "smaug-bpe"}
"""Each family that can be converted, and llama.cpp's name for the way that it splits text."""
_SCALES = {
    "attention_multiplier": "attention.scale",
    "embedding_multiplier": "embedding_scale",
    "residual_multiplier": "residual_scale",
    "logits_scaling": "logit_scale",
}
_SMOLLM3_TURNS = (
    "{% set reply = 'assistant\\n<think>\\n\\n</think>' %}{% for turn in messages %}"
    "{{ '<|im_start|>' + (reply if turn.role == 'assistant' else turn.role) + '\\n' + turn.content + '<|im_end|>\\n' }}"
    "{% endfor %}{% if add_generation_prompt %}{{ '<|im_start|>' + reply + '\\n' }}{% endif %}"
)
"""Its own template adds today's date, which takes time to read, and gives one seed other wordings each day."""
_TENSORS_PER_LAYER = 9
_LEAST_FOR_FOUR_BITS = 1024
"""A model narrower than this is ruined by four bits a weight, and is small anyway."""


def convert(name: str, source: Path, target: Path, progress: Progress) -> None:
    from safetensors import SafetensorError

    try:
        _convert(name, source, target, progress)
    except (FileNotFoundError, LookupError, TypeError, ValueError, SafetensorError) as error:
        raise WhilstError(f"{name}: not a whole chat model of a kind that can be converted: {error}") from error


def _convert(name: str, source: Path, target: Path, progress: Progress) -> None:
    import gguf
    from safetensors import safe_open

    config = _json(source / "config.json")
    family = config["model_type"]
    if family not in _TOKENIZERS or config.get("rope_scaling"):
        raise WhilstError(f"{name}: this kind of model can't be converted, so give a GGUF file of it to --gguf")
    writer = gguf.GGUFWriter(target, family)
    _describe(writer, config)
    _add_tokenizer(writer, source, config)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    shards = [safe_open(file, "pt") for file in sorted(source.glob("model*.safetensors"))]
    tensors = [(shard, key) for shard in shards for key in shard.keys()]  # noqa: SIM118
    if len(tensors) < _TENSORS_PER_LAYER * config["num_hidden_layers"] + 2:
        raise ValueError("some of its weights are missing")
    for done, (shard, key) in enumerate(tensors):
        progress(f"Shrinking {name}", done, len(tensors))
        if not (renamed := names.get_name(key, (".weight",))):
            raise ValueError(f"it has an unknown part, {key}")
        weights = shard.get_tensor(key).float().numpy()
        if count := heads.get(key.split(".")[-2]):
            # The hub keeps the two halves of each rotary pair apart, and llama.cpp keeps them side by side.
            weights = weights.reshape(count, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
        coarse = ".layers." in key and config["hidden_size"] >= _LEAST_FOR_FOUR_BITS
        kind = gguf.GGMLQuantizationType["F32" if weights.ndim == 1 else "Q4_0" if coarse else "Q8_0"]
        writer.add_tensor(renamed, gguf.quantize(weights, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _describe(writer: Any, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    for theirs, ours in _SCALES.items():
        if theirs in config:
            writer.add_float32(f"{writer.arch}.{ours}", config[theirs])


def _add_tokenizer(writer: Any, source: Path, config: dict[str, Any]) -> None:
    import gguf

    tokenizer = _json(source / "tokenizer.json")
    added = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    pieces = {number: piece for piece, number in (tokenizer["model"]["vocab"] | added).items()}
    tokens = [pieces.get(number, f"[PAD{number}]") for number in range(config["vocab_size"])]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_TOKENIZERS[config["model_type"]])
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in added else gguf.TokenType.NORMAL for token in tokens])
    special = gguf.SpecialVocab(source, load_merges=True)
    if config["model_type"] == "smollm3":
        special.chat_template = _SMOLLM3_TURNS
    special.add_to_gguf(writer, quiet=True)


def _json(file: Path) -> Any:
    return json.loads(file.read_bytes())
