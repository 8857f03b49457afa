about: clang puts the caret for a malformed number between two literals, if the number goes on in the second.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("StaticSampler(s0, maxLOD=1." "5.5)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-unexpected-token, message: "'.5'"}
  clang: {id: err_invalid_suffix_constant}
