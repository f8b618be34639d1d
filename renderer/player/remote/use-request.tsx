import { type ReactElement, useRef, useState } from 'react';
import styles from './lobby.module.css';

interface Requests {
  /** Does nothing while the last is unanswered, so that a double click asks once. */
  run(request: () => Promise<unknown>): void;
  /** Why the last was refused, ready to show. */
  fault: ReactElement | null;
}

export function Fault({ message }: { message: string | undefined }): ReactElement | null {
  return message ? (
    <p role="alert" className={styles.fault}>
      {message}
    </p>
  ) : null;
}

export function useRequest(): Requests {
  const [message, setMessage] = useState('');
  const isBusy = useRef(false);
  return {
    fault: <Fault message={message} />,
    run(request) {
      if (isBusy.current) return;
      isBusy.current = true;
      setMessage('');
      request()
        .catch((error: Error) => setMessage(error.message))
        .finally(() => {
          isBusy.current = false;
        });
    },
  };
}
