"""Quicker linear layers for the few rows of a decoding step on a CPU."""

import torch
from torch import nn

_BLOCK = 64
_MOST_ROWS = 64


class _BlockedLinear(nn.Linear):
    """MKL multiplies a few rows by many small blocks of weights sooner than by the whole."""

    def forward(self, input: torch.Tensor) -> torch.Tensor:
        rows = input.numel() // self.in_features
        if not 1 < rows <= _MOST_ROWS or torch.is_grad_enabled():
            return super().forward(input)
        blocks = self.weight.view(-1, _BLOCK, self.in_features)
        products = torch.bmm(input.reshape(rows, -1).expand(len(blocks), -1, -1), blocks.mT)
        output = products.transpose(0, 1).reshape(*input.shape[:-1], self.out_features)
        return output if self.bias is None else output.add_(self.bias)


def multiply_in_blocks(network: nn.Module) -> None:
    """Changes the layers that gain by it, in place. No weight is copied or rounded."""
    if not torch.backends.mkl.is_available():  # type: ignore[no-untyped-call]
        return
    for layer in network.modules():
        if (
            type(layer) is nn.Linear
            and layer.weight.is_cpu
            and layer.weight.dtype == torch.float32
            and layer.weight.is_contiguous()
            and layer.out_features % _BLOCK == 0
        ):
            layer.__class__ = _BlockedLinear
