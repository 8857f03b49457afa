about: A hexadecimal escape runs on into the letters of the keyword after it.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("SRV(t0),\x20CBV(b1)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-escape-too-large, message: hex}
  clang: {id: err_escape_too_large, message: hex}
