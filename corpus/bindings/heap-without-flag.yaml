about: Indexing the descriptor heap without its root flag is no fault.
args: -T ps_6_6 -E main
validate: true
hlsl: |
  [RootSignature("RootFlags(0)")]
  float main() : SV_Target {
    Buffer<float> heights = ResourceDescriptorHeap[0];
    return heights[0];
  }
expect:
  dxc: accepted
