//! A bounded queue from one feeder to many workers.
//!
//! A channel would wake the feeder for every item taken. This one lets it sleep until half the
//! room is free, which matters when an item takes microseconds.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

const ROOM: usize = 2048;

pub struct Queue<T> {
    state: Mutex<State<T>>,
    has_items: Condvar,
    has_room: Condvar,
}

struct State<T> {
    items: VecDeque<T>,
    is_closed: bool,
}

impl<T> Queue<T> {
    pub fn new() -> Self {
        let state = Mutex::new(State { items: VecDeque::new(), is_closed: false });
        Self { state, has_items: Condvar::new(), has_room: Condvar::new() }
    }

    fn lock(&self) -> MutexGuard<'_, State<T>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn push(&self, item: T) {
        let mut state = self.lock();
        state.items.push_back(item);
        match state.items.len() {
            1 => self.has_items.notify_all(),
            ROOM => drop(self.has_room.wait_while(state, |state| state.items.len() > ROOM / 2)),
            _ => {}
        }
    }

    pub fn close(&self) {
        self.lock().is_closed = true;
        self.has_items.notify_all();
    }

    /// Up to `max` items, waiting for the first. None are left once the result is empty.
    pub fn take(&self, max: usize) -> Vec<T> {
        let waiting = self
            .has_items
            .wait_while(self.lock(), |state| state.items.is_empty() && !state.is_closed);
        let items = &mut waiting.unwrap_or_else(PoisonError::into_inner).items;
        let count = max.min(items.len());
        if (items.len() - count..items.len()).contains(&(ROOM / 2)) {
            self.has_room.notify_one();
        }
        items.drain(..count).collect()
    }
}
