export function StorageWarning() {
  return (
    <p class="problem" role="alert">
      This browser's storage is full or blocked, so a reload would lose the latest steps.
    </p>
  );
}
