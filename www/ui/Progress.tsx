interface ProgressProps {
  label: string;
  /** The share that is done, where it is known. */
  done?: number;
  onCancel?: () => void;
}

export function Progress({ label, done, onCancel }: ProgressProps) {
  return (
    <div class="progress">
      <label>
        {label}
        <progress value={done} />
      </label>
      {onCancel && (
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
      )}
    </div>
  );
}
