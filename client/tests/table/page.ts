import { render, type VNode } from "preact";
import { act } from "preact/test-utils";
import { afterEach } from "vitest";

export const show = (node: VNode | null) => act(() => render(node, document.body));

afterEach(() => show(null));
