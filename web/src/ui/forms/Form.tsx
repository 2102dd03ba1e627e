import type { ComponentChildren } from "preact";

interface Props {
  class?: string;
  onSubmit: () => void;
  onDragOver?: (event: DragEvent) => void;
  onDropCapture?: (event: DragEvent) => void;
  children: ComponentChildren;
}

/** Python checks every value, so the browser's own checks are off. */
export function Form({ onSubmit, ...rest }: Props) {
  return (
    <form
      noValidate
      autocomplete="off"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
      {...rest}
    />
  );
}
