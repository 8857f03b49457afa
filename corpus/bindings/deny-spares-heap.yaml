about: A DENY flag does not object to a resource from the descriptor heap.
args: -T ps_6_6 -E main
validate: true
hlsl: |
  [RootSignature("RootFlags(DENY_PIXEL_SHADER_ROOT_ACCESS)")]
  float main() : SV_Target {
    Buffer<float> heights = ResourceDescriptorHeap[0];
    return heights[0];
  }
expect:
  dxc: accepted
